#include "core/table/pca.h"

#include "core/errors.h"
#include "support.h"

namespace initlab::testing {

TEST_CASE("axes are orthonormal, signed, and give back the table, whether it is long or wide") {
  for (const auto& [rows, cols] : {std::pair<Index, Index>{300, 7}, {7, 300}, {9, 9}, {2, 1}}) {
    const Matrix x = curvedSheet(rows, cols).array() + 5;
    const Pca result = pca(x, {});
    const Index count = std::min(rows, cols);
    CHECK(relativeError(plainProduct(result.axes, result.axes.transpose()), Matrix::Identity(count, count)) <
          1e-12);
    CHECK(relativeError(plainProduct(result.scores, result.axes).rowwise() + result.scaling.mean, x) < 1e-12);
    CHECK(relativeError(covariance(result.scores), Matrix(result.variances.asDiagonal())) < 1e-12);
    CHECK(result.variances.sum() == doctest::Approx(result.totalVariance).epsilon(1e-12));
    CHECK(std::is_sorted(result.variances.begin(), result.variances.end(), std::greater()));
    for (const auto axis : result.axes.rowwise()) CHECK(axis.maxCoeff() > -axis.minCoeff());
  }
}

TEST_CASE("of two standardised columns, the first decides each sign") {
  PcaOptions options;
  options.standardize = true;
  for (Seed seed = 0; seed < 20; ++seed)
    CHECK((pca(noise(30, 2, seed), options).axes.col(0).array() > 0).all());
}

TEST_CASE("identical rows are refused") { CHECK_THROWS_AS(pca(Matrix::Ones(5, 2), {}), Error); }

}  // namespace initlab::testing
