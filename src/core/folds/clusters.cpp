#include "core/folds/clusters.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/folds/copies.h"
#include "core/folds/disjoint_sets.h"
#include "core/math/rows.h"
#include "core/table/cells.h"
#include "core/table/encoder.h"

namespace initlab {
namespace {

// Equal rows are put down to chance if the table's different rows are this share of all that its columns
// allow. Raising it keeps more tables' equal rows together, and so scores them as rows never seen before.
constexpr double kLeastCoverage = 1.0 / 3;

// Gaps equal each other here.
Matrix withComparableGaps(const Matrix& x) { return x.array().isNaN().select(HUGE_VAL, x); }

// The chance that two different rows have the same cell in this column.
double chanceOfAgreeing(const Matrix& x, Index column) {
  Row cells = withComparableGaps(x.col(column)).transpose();
  sortAscending(cells);
  double pairs = 0;
  double earlierEquals = 0;
  for (Index i = 1; i < cells.size(); ++i) {
    earlierEquals = cells[i] == cells[i - 1] ? earlierEquals + 1 : 0;
    pairs += earlierEquals;
  }
  const auto rows = static_cast<double>(cells.size());
  return pairs / (rows * (rows - 1) / 2);
}

// Whether new rows will often equal the table's. Independent columns would allow, in effect, 1 / chance
// different rows, where `chance` is that of two rows agreeing in every column.
bool repeatsByChance(const Matrix& x) {
  if (x.rows() < 2) return false;
  double chance = 1;
  for (Index j = 0; j < x.cols(); ++j) {
    chance *= chanceOfAgreeing(x, j);
    if (chance * static_cast<double>(x.rows()) < kLeastCoverage) return false;
  }
  const size_t distinct = findDistinctRows(withComparableGaps(x), x.rows()).firsts.size();
  return chance * static_cast<double>(distinct) >= kLeastCoverage;
}

Indices copiesDespiteGaps(const Matrix& points) {
  if (!hasGaps(points)) return findCopies(points);
  Matrix filled = points;
  fillGaps(filled, Row::Zero(points.cols()));
  return findCopies(filled);
}

// Undoes each set of copies that holds a whole class. Its rows are alike because they are that class, and new
// rows of it will be like them.
void partWholeClasses(Indices& copies, const Indices& labels) {
  const Indices firstOfClass = firstOfGroups(labels);
  std::vector<bool> spansSets(labels.maxCoeff() + 1);
  for (Index row = 0; row < labels.size(); ++row) {
    if (copies[row] != copies[firstOfClass[row]]) spansSets[labels[row]] = true;
  }
  std::vector<bool> holdsClass(copies.size());
  for (Index row = 0; row < labels.size(); ++row) {
    if (!spansSets[labels[row]]) holdsClass[copies[row]] = true;
  }
  for (int row = 0; row < copies.size(); ++row) {
    if (holdsClass[copies[row]]) copies[row] = row;
  }
}

}  // namespace

std::vector<std::vector<int>> membersOf(const Clusters& clusters) {
  std::vector<std::vector<int>> members(clusters.numbers.size());
  for (int row = 0; row < clusters.numbers.size(); ++row) members[clusters.numbers[row]].push_back(row);
  return members;
}

Indices firstOfGroups(const Indices& groups) {
  std::vector<int> firsts(groups.maxCoeff() + 1, -1);
  Indices result(groups.size());
  for (int row = 0; row < groups.size(); ++row) {
    int& first = firsts[groups[row]];
    if (first < 0) first = row;
    result[row] = first;
  }
  return result;
}

Indices joinGroups(const Indices& firsts, const Indices& otherFirsts) {
  DisjointSets sets(firsts.size());
  for (int row = 0; row < firsts.size(); ++row) {
    sets.join(row, firsts[row]);
    sets.join(row, otherFirsts[row]);
  }
  return sets.firsts();
}

Clusters findClusters(const Matrix& x, const Matrix& points, const Indices& groups, const Indices& labels) {
  const Index rows = x.rows();
  Clusters clusters;
  clusters.repeatsByChance = repeatsByChance(x);
  clusters.copies = clusters.repeatsByChance ? allRows(rows) : copiesDespiteGaps(points);
  if (labels.size() > 0) partWholeClasses(clusters.copies, labels);

  DisjointSets sets(rows);
  Index largestGroup = 0;
  if (groups.size() > 0) {
    const Indices firsts = firstOfGroups(groups);
    for (int row = 0; row < rows; ++row) {
      sets.join(row, firsts[row]);
      largestGroup = std::max(largestGroup, sets.sizeOf(row));
    }
  }
  // Copies may join two groups, but no more: a chain of rows that are equal by chance would join them all.
  // Half of the rows must be left to train on.
  const Index mostRows = std::max(mostCopiesAmong(rows), std::min(2 * largestGroup, rows / 2));
  for (int row = 0; row < rows; ++row) sets.join(row, clusters.copies[row], mostRows);

  clusters.numbers = sets.firsts();
  for (int row = 0; row < rows; ++row) clusters.count += clusters.numbers[row] == row ? 1 : 0;
  return clusters;
}

}  // namespace initlab
