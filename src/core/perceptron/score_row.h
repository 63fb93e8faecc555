// The inner loop of scoring and of training.

#pragma once

#include "core/eigen.h"
#include "core/math/simd.h"

namespace initlab {

// s = w·x + b, for one unit's row of weights.
inline double scoreRow(const Matrix& weights, Index unit, const double* row) {
  const Index features = weights.cols() - 1;
  return simd::dot(rowData(weights, unit), row, features) + weights(unit, features);
}

}  // namespace initlab
