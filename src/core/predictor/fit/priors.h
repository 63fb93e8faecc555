// The Gaussian priors of a last layer's weights, and the variance of the noise. Each update raises the
// evidence, as in MacKay, "Bayesian interpolation" (1992).

#pragma once

#include <array>
#include <vector>

#include "core/predictor/fit/units.h"

namespace initlab {

// How many weights of a unit the rows can determine. A unit is seldom active among all of K classes, so that
// is about √(K − 1), and not K − 1.
double weightsPerUnit(Index classes);

class Priors {
 public:
  Priors();

  // Each unit's ridge penalty, which is the noise over its weights' prior variance.
  [[nodiscard]] Row penalties(const SparseNetwork& network) const;
  // The network must have been solved under those penalties, with this loss and these residuals. `determined`
  // says how far the rows, and not its penalty, determine each unit's weights, from 0 to 1.
  void update(const SparseNetwork& network, const Row& determined, const Examples& examples,
              const Matrix& residuals, double loss);

  // An estimate of the loss on as many new rows, as of the last update.
  [[nodiscard]] double risk() const { return risk_; }

 private:
  // In its kind's update, each weight of a hidden unit counts as `parametersPerWeight`.
  void updateVariances(const SparseNetwork& network, const Row& weightCounts, double parametersPerWeight);

  // A weight's prior variance is its kind's, times its unit's own factor, over the number of units that share
  // it: the linear ones, or the hidden ones.
  std::array<double, kUnitKinds> variances_{};
  std::vector<double> factors_;
  // The variance of a number's error, or 1 for classes, times the design effect.
  double noise_ = 1;
  double risk_ = HUGE_VAL;
};

}  // namespace initlab
