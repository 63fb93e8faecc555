#include "core/math/padded.h"

#include "support.h"

namespace initlab::testing {

TEST_CASE("a padded matrix has its inverse and its determinant, from its upper triangle alone") {
  Matrix scratch;
  for (const Index size : {8, 64, 16, 24}) {
    CAPTURE(size);
    Matrix factor = noise(size, size) / (4 * std::sqrt(static_cast<double>(size)));
    for (Index i = 0; i < size; ++i) {
      factor.row(i).head(i).setZero();
      factor(i, i) = 1 + static_cast<double>(i % 4);
    }
    const Matrix a = plainProduct(factor.transpose(), factor);
    Matrix inverse = a;
    for (Index i = 0; i < size; ++i) inverse.row(i).head(i).setConstant(7);
    const double logDeterminant = invertPadded(inverse, scratch).value_or(NAN);
    CHECK(relativeError(plainProduct(inverse, a), Matrix::Identity(size, size)) < 1e-13);
    CHECK(logDeterminant == doctest::Approx(2 * factor.diagonal().array().log().sum()).epsilon(1e-13));
  }
}

TEST_CASE("a log-determinant holds where the determinant is past what a double can") {
  Matrix scratch;
  for (const double cell : {1e-300, 1e-40, 1e40, 1e300}) {
    Matrix a = cell * Matrix::Identity(24, 24);
    CHECK(invertPadded(a, scratch).value_or(NAN) == doctest::Approx(24 * std::log(cell)).epsilon(1e-14));
  }
}

TEST_CASE("a matrix that is not positive definite is refused, wherever the fault is") {
  for (const Index row : {0, 7, 8, 23}) {
    for (const double pivot : {0.0, -1.0}) {
      Matrix a = Matrix::Identity(24, 24);
      a(row, row) = pivot;
      CHECK_FALSE(factorPadded(a));
    }
  }
}

}  // namespace initlab::testing
