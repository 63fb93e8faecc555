#include "core/predictor/regression_chain.h"

#include <utility>

#include "core/math/simd.h"

namespace initlab {

// Gaussian elimination. Each step turns one row from covariances into gains, and the later rows into
// covariances given its input.
RegressionChain::RegressionChain(std::vector<int> inputs, Matrix covariance)
    : inputs_(std::move(inputs)), gains_(std::move(covariance)), errorVariances_(gains_.rows()) {
  for (Index place = 0; place < gains_.rows(); ++place) {
    const double variance = gains_(place, place);
    errorVariances_[place] = variance;
    gains_.row(place) *= variance > 0 ? 1 / variance : 0;
    const double* gains = rowData(gains_, place);
    for (Index later = place + 1; later < size(); ++later)
      simd::addScaled(&gains_(later, later), -variance * gains[later], gains + later, size() - later);
  }
}

double RegressionChain::conditionalVariance(Index begin, Index end) const {
  double variance = 0;
  for (Index place = begin; place < end; ++place)
    variance += errorVariances_[place] * gains_.row(place).segment(place, end - place).squaredNorm();
  return variance;
}

void RegressionChain::reveal(Index place, double value, double* point) const {
  if (gains_.size() > 0)
    simd::addScaled(point + place, value - point[place], rowData(gains_, place) + place, size() - place);
  point[place] = value;
}

}  // namespace initlab
