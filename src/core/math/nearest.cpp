// The nearest y has the largest x·y − ‖y‖²/2. A sieve estimates that for every target, and rules out nearly
// all. The rest are measured by their differences from the query, so that copies are at exactly 0, and
// rounding cannot make a query's answer depend on the other queries.

#include "core/math/nearest.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/math/distances.h"
#include "core/math/sieve.h"

namespace initlab {
namespace {

// Puts the target in its place in a list that is sorted by rising distance, if it has one.
void insertByDistance(double distance, int target, double* distances, int* targets, Index count) {
  Index at = count - 1;
  if (!(distance < distances[at])) return;
  for (; at > 0 && distances[at - 1] > distance; --at) {
    distances[at] = distances[at - 1];
    targets[at] = targets[at - 1];
  }
  distances[at] = distance;
  targets[at] = target;
}

}  // namespace

Nearest findNearest(const Matrix& queries, const Matrix& targets, Index count, const Indices& own) {
  const Index cols = targets.cols();
  const bool leavesOutOwn = own.size() > 0;
  // With gaps, ‖y‖² depends on the query, so it joins the product: (x, known) · (y, −y²/2).
  const bool anyQueryHasGaps = queries.hasNaN();
  Sieve sieve = anyQueryHasGaps ? Sieve(withHalfSquares(targets), Row::Zero(targets.rows()))
                                : Sieve(targets, -0.5 * squaredLengths(targets));

  Nearest nearest{count, Indices::Zero(queries.rows() * count),
                  Matrix::Constant(queries.rows(), count, std::numeric_limits<double>::infinity())};
  // The query as (x, known). A sieve without the squares reads only the first half.
  Row extended(2 * cols);
  Indices candidates(targets.rows());
  for (Index i = 0; i < queries.rows(); ++i) {
    const double* query = rowData(queries, i);
    bool isComplete = true;
    for (Index j = 0; j < cols; ++j) {
      const bool isKnown = !std::isnan(query[j]);
      extended[j] = isKnown ? query[j] : 0;
      extended[cols + j] = isKnown ? 1 : 0;
      isComplete = isComplete && isKnown;
    }
    sieve.estimate(extended.data());
    const Index kept = std::min(leavesOutOwn ? count + 1 : count, targets.rows());
    const Index listed = sieve.list(sieve.reachedBy(kept), candidates.data());
    const auto measure = isComplete ? squaredDistance : squaredDistanceOverKnown;
    for (const int target : candidates.head(listed)) {
      if (leavesOutOwn && target == own[i]) continue;
      insertByDistance(measure(query, rowData(targets, target), cols), target,
                       rowData(nearest.squaredDistances, i), &nearest.targets[i * count], count);
    }
  }
  return nearest;
}

}  // namespace initlab
