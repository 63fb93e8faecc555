// Gathers what each fold's network says of the rows that it was not fitted to.

#pragma once

#include <vector>

#include "core/predictor/calibration.h"
#include "core/predictor/units.h"

namespace initlab {

// Each error is the share of wrong classes, or the root mean square error in the user's units.
struct PredictorValidation {
  double error = 0;
  // This is the error of guessing the commonest class, or the mean.
  double baseline = 0;
  double linear = 0;
  std::vector<int> rows;
  // Each is a class's number, or a value.
  std::vector<double> predictions;
  // Each column has its share here.
  std::vector<double> importance;
};

// The networks that were fitted to one set of rows.
struct FoldFit {
  SparseNetwork linear;
  SparseNetwork network;
  // Only a target that is a number has these two.
  SparseNetwork spread;
  NumberCalibration number;
  double guess = 0;
};

class Validator {
 public:
  // `held` has the listed rows. `targets` has all rows', in the user's units.
  void add(const FoldFit& fit, Examples& held, const std::vector<int>& rows, const Row& targets,
           const Indices& owners);

  // `strengths` says what each column alone tells of the target.
  [[nodiscard]] PredictorValidation result(Index classes, const std::vector<double>& strengths) const;
  [[nodiscard]] ClassCalibration classCalibration(const Row& targets) const;
  [[nodiscard]] double reach() const;

 private:
  // Its errors and its importance are still sums over the rows.
  PredictorValidation sums_;
  std::vector<double> scores_;
  std::vector<double> relativeErrors_;
};

}  // namespace initlab
