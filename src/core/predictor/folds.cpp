#include "core/predictor/folds.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/math/rows.h"

namespace initlab {
namespace {

// With this many rows for each that is possible, nearly every new row equals one in the table.
constexpr Index kRowsPerPossibleRow = 4;
// From this many clusters on, an error is measured closely enough for the loss of a fifth of the rows to
// show.
constexpr Index kClustersForMostFolds = 4'000;
constexpr int kFewestFolds = 5;

int rootOf(Indices& parents, int row) {
  while (parents[row] != row) row = parents[row] = parents[parents[row]];
  return row;
}

// Joins the rows that have one number, in a union-find forest.
void joinRows(Indices& parents, RowList numbers) {
  std::vector<int> latest(parents.size(), -1);
  for (int row = 0; row < std::ssize(numbers); ++row) {
    int& other = latest[numbers[row]];
    if (other >= 0) parents[rootOf(parents, row)] = rootOf(parents, other);
    other = row;
  }
}

}  // namespace

bool repeatsByChance(const Matrix& x) {
  Index room = x.rows() / kRowsPerPossibleRow;
  Matrix column(x.rows(), 1);
  for (Index j = 0; j < x.cols() && room > 0; ++j) {
    for (Index i = 0; i < x.rows(); ++i) column(i, 0) = std::isnan(x(i, j)) ? HUGE_VAL : x(i, j);
    room /= std::ssize(findDistinctRows(column, room + 1).firsts);
  }
  return room > 0;
}

Folds dealFolds(const Matrix& inputs, const Indices& groups, const Row& targets, Index classes,
                const Indices& order, bool keepsEqualRows) {
  const Index rows = inputs.rows();
  Folds dealt{allRows(rows), allRows(rows), 0, {}};
  if (keepsEqualRows) dealt.twins = findDistinctRows(inputs, rows).numbers;
  joinRows(dealt.clusters, dealt.twins);
  joinRows(dealt.clusters, listOf(groups));
  std::vector<int> sizes(rows);
  for (int row = 0; row < rows; ++row) ++sizes[dealt.clusters[row] = rootOf(dealt.clusters, row)];

  for (const int size : sizes) dealt.clusterCount += size > 0 ? 1 : 0;
  const int folds = dealt.clusterCount < kClustersForMostFolds ? kFewestFolds : kMostFolds;

  // A cluster goes to the fold that has least of its class, and then to the smallest.
  std::vector<int> ofClass((classes + 1) * kMostFolds);
  std::array<int, kMostFolds> totals{};
  for (const int row : order) {
    if (sizes[row] == 0) continue;
    int* own = &ofClass[classes > 0 ? static_cast<size_t>(targets[row]) * kMostFolds : 0];
    int best = 0;
    for (int fold = 1; fold < folds; ++fold) {
      if (own[fold] < own[best] || (own[fold] == own[best] && totals[fold] < totals[best])) best = fold;
    }
    own[best] += sizes[row];
    totals[best] += sizes[row];
    dealt.folds[row] = best;
  }
  for (int row = 0; row < rows; ++row) dealt.folds[row] = dealt.folds[dealt.clusters[row]];
  return dealt;
}

}  // namespace initlab
