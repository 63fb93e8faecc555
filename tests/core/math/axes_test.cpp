#include "core/math/pca.h"
#include "support.h"

namespace initlab::testing {

TEST_CASE("approximate axes are orthonormal, and hold nearly the variance that the exact ones do") {
  Matrix x = noise(150, 60);
  for (Index j = 0; j < x.cols(); ++j) x.col(j) /= std::sqrt(static_cast<double>(j + 1));
  const Scaling centring(summarizeColumns(x), false);
  const Matrix axes = approximateAxes(centring.applied(x), 10);
  CHECK(relativeError(plainProduct(axes, axes.transpose()), Matrix::Identity(10, 10)) < 1e-12);
  const double held = covariance(plainProduct(x, axes.transpose())).trace();
  CHECK(held > 0.99 * principalAxes(x, centring, 10).values.sum());
}

}  // namespace initlab::testing
