#include "core/gtm/em/row_posterior.h"

#include <algorithm>
#include <cmath>

#include "core/errors.h"
#include "core/math/simd.h"

namespace initlab {

double RowPosterior::normalize(double cutoff) {
  const double best = count > 0 ? scores.head(count).maxCoeff<Eigen::PropagateNaN>() : NAN;
  if (!std::isfinite(best)) failOverflow();
  Index kept = 0;
  for (Index k = 0; k < count; ++k) {
    nodes[kept] = nodes[k];
    responsibilities[kept] = scores[kept] = scores[k] - best;
    kept += scores[kept] > -cutoff ? 1 : 0;
  }
  count = kept;
  simd::exponentiate(responsibilities.data(), count, -std::min(cutoff, kUnderflowCutoff));
  total = 0;
  for (Index k = 0; k < count; ++k) total += responsibilities[k];
  responsibilities.head(count) *= 1 / total;
  return best + std::log(total);
}

int RowPosterior::likeliest() const {
  int first = static_cast<int>(nodes.size());
  for (Index k = 0; k < count; ++k) first = scores[k] == 0 ? std::min(first, nodes[k]) : first;
  return first;
}

}  // namespace initlab
