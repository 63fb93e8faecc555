#include "core/gtm/em/row_posterior.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/errors.h"
#include "core/math/simd.h"

namespace initlab {

double RowPosterior::keepNearBest(double cutoff) {
  double best = -std::numeric_limits<double>::infinity();
  bool hasNaN = false;
  for (const double score : scores.head(count)) {
    if (score > best) best = score;
    hasNaN |= std::isnan(score);
  }
  if (hasNaN || !std::isfinite(best)) failOverflow();
  Index kept = 0;
  for (Index k = 0; k < count; ++k) {
    // Writing first and advancing on a match avoids a branch that cannot be predicted.
    const double relative = scores[k] - best;
    nodes[kept] = nodes[k];
    scores[kept] = relative;
    kept += relative > -cutoff ? 1 : 0;
  }
  count = kept;
  return best;
}

double RowPosterior::normalize() {
  auto terms = responsibilities.head(count);
  std::copy_n(scores.data(), count, terms.data());
  simd::exponentiate(terms.data(), count, -kUnderflowCutoff);
  total = terms.sum();
  terms *= 1 / total;
  return std::log(total);
}

Row RowPosterior::meanOf(const Matrix& byNode) const {
  Row mean = Row::Zero(byNode.cols());
  for (Index k = 0; k < count; ++k)
    simd::addScaled(mean.data(), responsibilities[k], rowData(byNode, nodes[k]), mean.size());
  return mean;
}

int RowPosterior::likeliest() const {
  return nodes[std::find(scores.data(), scores.data() + count, 0.0) - scores.data()];
}

}  // namespace initlab
