#include "core/network/spread.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/errors.h"

namespace initlab {

void SpreadTally::extendRange(const Matrix& values) {
  if (!values.allFinite()) failOverflow();
  low_ = std::min(low_, values.minCoeff());
  high_ = std::max(high_, values.maxCoeff());
}

void SpreadTally::add(const Matrix& values) {
  const double range = high_ - low_;
  if (!std::isfinite(range)) failOverflow();
  Matrix positions = Matrix::Constant(values.rows(), values.cols(), 0.5);
  if (range > 0) positions = (values.array() - low_) / range;
  for (const double position : std::span(positions.data(), positions.size()))
    ++histogram_[std::min(static_cast<Index>(position * kBins), kBins - 1)];

  // Chan, Golub and LeVeque's formula joins this part's moments to those so far.
  const auto count = static_cast<double>(positions.size());
  const double mean = positions.mean();
  const double shift = mean - mean_;
  const double share = count / (count_ + count);
  squares_ += (positions.array() - mean).square().sum() + shift * shift * count_ * share;
  mean_ += shift * share;
  count_ += count;
}

Spread SpreadTally::result() const {
  const double range = high_ - low_;
  return {low_ + range * mean_, range * std::sqrt(squares_ / count_), low_, high_, histogram_};
}

}  // namespace initlab
