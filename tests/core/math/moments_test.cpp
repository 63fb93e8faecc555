#include "core/math/moments.h"

#include <cmath>
#include <limits>

#include "support.h"

namespace initlab::testing {

TEST_CASE("moments match their definitions, whatever a column's offset, size or first row") {
  Matrix x = noise(301, 5).array().exp();
  x.col(1).array() += 1e9;
  x.col(2) *= 1e140;
  x.col(3) *= 1e-140;
  x(0, 4) = 1e6;
  x(7, 0) = std::numeric_limits<double>::quiet_NaN();
  const ColumnSummary summary = summarizeColumns(x);
  for (Index j = 0; j < x.cols(); ++j) {
    const auto meanPower = [&](int power) {
      double sum = 0;
      for (const double value : x.col(j))
        sum += std::isnan(value) ? 0 : std::pow((value - summary.mean[j]) / summary.deviation[j], power);
      return sum / summary.known[j];
    };
    CHECK(summary.known[j] == (j == 0 ? 300 : 301));
    CHECK(std::abs(meanPower(1)) < 1e-7);
    CHECK(meanPower(2) == doctest::Approx(1 - 1 / summary.known[j]).epsilon(1e-10));
    CHECK(summary.skewness[j] == doctest::Approx(meanPower(3) / std::pow(meanPower(2), 1.5)).epsilon(1e-6));
    CHECK(summary.kurtosis[j] == doctest::Approx(meanPower(4) / std::pow(meanPower(2), 2)).epsilon(1e-6));
  }
}

TEST_CASE("the cells at a column's lowest value are counted across strips of rows") {
  Matrix x = noise(500, 3);
  for (const Index row : {3, 4, 200}) x(row, 1) = -50;
  for (const Index row : {130, 499}) x(row, 1) = x(row, 2) = -99;
  CHECK(summarizeColumns(x).atLowest == Row{{1, 2, 2}});
}

TEST_CASE("a column is constant when it differs by rounding alone, however small the others are") {
  const Matrix x{{0.3, 1e-200, 7}, {0.1 + 0.2, 3e-200, 7}, {0.3, 2e-200, 7}};
  const Row deviation = summarizeColumns(x).deviation;
  CHECK(deviation[0] == 0);
  CHECK(deviation[1] / 1e-200 == doctest::Approx(1));
  CHECK(deviation[2] == 0);
}

}  // namespace initlab::testing
