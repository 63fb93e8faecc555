#pragma once

#include "core/eigen.h"
#include "core/math/linear_algebra.h"
#include "core/math/moments.h"
#include "core/perceptron/model.h"

namespace initlab {

// The covariance S of the rows about their own class's centroid.
class PooledCovariance {
 public:
  PooledCovariance(const Matrix& x, const Labels& labels, const Matrix& centroids);

  // S⁻¹v for each row v.
  [[nodiscard]] Matrix solve(const Matrix& directions) const;
  [[nodiscard]] bool isSingular() const;

 private:
  Row scale_;          // What each column is divided by.
  Spectrum spectrum_;  // The eigenpairs of S for the scaled columns.
};

}  // namespace initlab
