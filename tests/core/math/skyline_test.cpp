#include "core/math/skyline.h"

#include <algorithm>

#include "support.h"

namespace initlab::testing {
namespace {

// A factor whose rows begin raggedly, about `band` before the diagonal.
Matrix raggedFactor(Index size, Index band) {
  Matrix factor = noise(size, size) / (4 * std::sqrt(static_cast<double>(band)));
  for (Index i = 0; i < size; ++i) {
    factor.row(i).head(std::max<Index>(i - band + i * 7 % 3, 0)).setZero();
    factor.row(i).tail(size - i).setZero();
    factor(i, i) = 1 + static_cast<double>(i % 4);
  }
  return factor;
}

Skyline skylineOf(const Matrix& a) {
  Indices first = Indices::Zero(a.rows());
  for (Index i = 0; i < a.rows(); ++i) {
    while (first[i] < i && a(i, first[i]) == 0) ++first[i];
  }
  Skyline system(first);
  for (Index i = 0; i < a.rows(); ++i) {
    for (Index j = first[i]; j <= i; ++j) system[i][j] = a(i, j);
  }
  return system;
}

}  // namespace

TEST_CASE("a skyline solves, inverts its factor and has its determinant, at any size and band") {
  for (const Index size : {1, 2, 7, 8, 9, 16, 23, 60}) {
    for (const Index band : {2, 5, 12, 100}) {
      CAPTURE(size);
      CAPTURE(band);
      const Matrix factor = raggedFactor(size, band);
      const Matrix a = plainProduct(factor, factor.transpose());
      Skyline system = skylineOf(a);
      REQUIRE(system.factor());
      for (const Index cols : {1, 8, 11}) {
        const Matrix x = noise(size, cols, 2);
        Matrix b = plainProduct(a, x);
        system.solve(b);
        CHECK(relativeError(b, x) < 1e-13);
      }
      Matrix inverse;
      system.invertFactor(inverse);
      const Matrix identity = plainProduct(inverse.topLeftCorner(size, size), factor);
      CHECK(relativeError(identity, Matrix::Identity(size, size)) < 1e-13);
      CHECK(system.logDeterminant() ==
            doctest::Approx(2 * factor.diagonal().array().log().sum()).epsilon(1e-13));
    }
  }
}

TEST_CASE("a skyline's log-determinant holds where the determinant is past what a double can") {
  for (const double cell : {1e-300, 1e-40, 1e40, 1e300}) {
    Skyline system = skylineOf(cell * Matrix::Identity(21, 21));
    REQUIRE(system.factor());
    CHECK(system.logDeterminant() == doctest::Approx(21 * std::log(cell)).epsilon(1e-14));
  }
}

TEST_CASE("a skyline refuses a matrix that is not positive definite, wherever the fault is") {
  for (const Index row : {0, 7, 8, 18}) {
    for (const double pivot : {0.0, -1.0}) {
      Matrix a = Matrix::Identity(19, 19);
      a(row, row) = pivot;
      CHECK_FALSE(skylineOf(a).factor());
    }
  }
}

}  // namespace initlab::testing
