// Von Neumann's ratio (1941): sort the rows by a column, and divide the mean squared difference between
// neighbours' targets by that between random rows'. It is near 1 for a column that tells nothing, with a
// standard error of 1 / √rows, and near 0 for one that fixes the target.

#include "core/predictor/fit/association.h"

#include <algorithm>
#include <cmath>

#include "core/math/order.h"
#include "core/math/rows.h"
#include "core/predictor/fit/metrics.h"

namespace initlab {
namespace {

// This many rows give the ratio to ±0.02. Raising it finds weaker associations, and makes the sorting slower.
constexpr Index kRowsCompared = 2'000;
// A column with a lower ratio gives the target away. For a number, this is an R² of 0.97. Raising it warns of
// columns that are merely good.
constexpr double kGiveAwayRatio = 0.03;

// Over the pairs of consecutive rows that are of different clusters.
struct Differences {
  // Of the targets' squared differences. Two classes differ by 1.
  double sum = 0;
  double pairs = 0;
};

// Gaps come last, and ties keep their order.
std::vector<int> sortedByColumn(const Matrix& x, Index column, RowList rows) {
  Row cells(std::ssize(rows));
  for (Index place = 0; place < cells.size(); ++place) {
    const double cell = x(rows[place], column);
    cells[place] = std::isnan(cell) ? HUGE_VAL : cell;
  }
  std::vector<int> sorted;
  for (const int place : ascendingOrder(cells)) sorted.push_back(rows[place]);
  return sorted;
}

}  // namespace

Associations measureAssociations(const Matrix& x, const Row& targets, Index classes, const Indices& order,
                                 const Indices& clusters) {
  const auto differencesAlong = [&](RowList rows) {
    Differences differences;
    for (size_t at = 1; at < rows.size(); ++at) {
      if (clusters[rows[at]] == clusters[rows[at - 1]]) continue;
      const double step = targets[rows[at]] - targets[rows[at - 1]];
      differences.sum += classes > 0 && step != 0 ? 1 : step * step;
      ++differences.pairs;
    }
    return differences;
  };
  const RowList sample = listOf(order).first(std::min(x.rows(), kRowsCompared));
  const Differences byChance = differencesAlong(sample);
  // Even a column that holds the class has a change between one class and the next, so those do not count.
  const auto classChanges = static_cast<double>(std::max<Index>(classes - 1, 0));
  // With fewer differences than this, not even a ratio of 0 is significant.
  const double critical = criticalValue(x.cols());
  const double leastEvidence = critical * critical + classChanges;

  Associations found{std::vector<double>(x.cols()), {}};
  if (std::min(byChance.sum, byChance.pairs) < leastEvidence) return found;
  for (Index j = 0; j < x.cols(); ++j) {
    const Differences ofNeighbours = differencesAlong(sortedByColumn(x, j, sample));
    if (ofNeighbours.pairs < leastEvidence + classChanges) continue;
    const double ratio =
        (ofNeighbours.sum - classChanges) / ofNeighbours.pairs / (byChance.sum / byChance.pairs);
    found.strengths[j] = std::max(1 - ratio - critical / std::sqrt(static_cast<double>(sample.size())), 0.0);
    if (ratio < kGiveAwayRatio) found.giveAways.push_back(j);
  }
  return found;
}

}  // namespace initlab
