// The nearest y has the largest x·y − ‖y‖²/2. A sieve estimates that for every target, and the few that could
// be among the nearest are then measured exactly.

#include "core/math/nearest.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/math/distances.h"
#include "core/math/sieve.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

// Puts the target in its place in a list that is sorted by falling score, if it has one.
void offer(double score, int target, Row& scores, int* targets) {
  Index at = scores.size() - 1;
  if (!(score > scores[at])) return;
  for (; at > 0 && scores[at - 1] < score; --at) {
    scores[at] = scores[at - 1];
    targets[at] = targets[at - 1];
  }
  scores[at] = score;
  targets[at] = target;
}

}  // namespace

Nearest findNearest(const Matrix& queries, const Matrix& targets, Index count) {
  // With gaps, ‖y‖² depends on the query, so it joins the product: (x, known) · (y, −y²/2).
  const bool hasGaps = std::isnan(simd::dotCells(queries, queries));
  const Index cols = queries.cols();
  const Matrix longTargets = hasGaps ? withHalfSquares(targets) : Matrix();
  const Matrix& others = hasGaps ? longTargets : targets;
  const Row offsets = squaredLengths(targets) * (hasGaps ? 0 : -0.5);
  Sieve sieve(others, offsets);

  Nearest nearest{count, Indices::Zero(queries.rows() * count)};
  Row query(2 * cols);
  Row scores(count);
  Indices candidates(targets.rows());
  for (Index i = 0; i < queries.rows(); ++i) {
    for (Index j = 0; j < cols; ++j) {
      const bool isKnown = !std::isnan(queries(i, j));
      query[j] = isKnown ? queries(i, j) : 0;
      query[cols + j] = isKnown ? 1 : 0;
    }
    sieve.estimate(query.data());
    const Index listed = sieve.list(sieve.reachedBy(count), candidates.data());
    std::fill_n(scores.data(), count, -std::numeric_limits<double>::infinity());
    for (Index k = 0; k < listed; ++k) {
      const int target = candidates[k];
      const double score = offsets[target] + simd::dot(query.data(), rowData(others, target), others.cols());
      offer(score, target, scores, nearest.targets.data() + i * count);
    }
  }
  return nearest;
}

}  // namespace initlab
