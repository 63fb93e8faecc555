// A Gaussian over a table's features. Its conditionals are the linear regressions of any features on the
// rest.

#pragma once

#include <vector>

#include "core/eigen.h"

namespace initlab {

// 95% of a normal distribution lies below this many deviations from its mean, and so 90% within that many.
constexpr double kNormalQuantile95 = 1.645;

// Gives the lower triangle of the covariance of rows with gaps, shrunk towards the squares of `deviation`.
Matrix fitCovariance(const Matrix& centred, const Row& deviation);

// Conditions a Gaussian on the known cells of one row at a time.
class GaussianConditional {
 public:
  // It reads the lower triangle of the covariance.
  explicit GaussianConditional(const Matrix& covariance);

  // Replaces each gap of the row by its expected value, if the Gaussian is centred on `centre`.
  void fill(double* row, const Row& centre);

  // These two are about the last row. The covariance begins with a row and a column for each gap, and may
  // be padded past them.
  [[nodiscard]] const std::vector<int>& gaps() const { return gaps_; }
  [[nodiscard]] const Matrix& gapCovariance() const { return gapCovariance_; }

 private:
  void findGapCovariance();

  Matrix precision_;
  Row deviations_;
  std::vector<int> gaps_;
  // The gaps that `gapCovariance_` is for, which the next row often has too.
  std::vector<int> solvedGaps_;
  Matrix gapCovariance_;
  Matrix scratch_;
};

}  // namespace initlab
