// Grows one network in rounds. Each adds units, solves for the last layer, and learns the penalties and each
// feature's relevance. Nothing here sees a row but its own examples.

#pragma once

#include <array>
#include <vector>

#include "core/math/random.h"
#include "core/predictor/units.h"

namespace initlab {

class Growth {
 public:
  // The first round fits a linear model. Each later one doubles the units that are added to it, up to
  // `width`.
  Growth(Examples examples, Index width, int rounds, Seed seed);

  void runRound();

  [[nodiscard]] bool isGrown() const { return roundsLeft_ == 0; }
  [[nodiscard]] const SparseNetwork& network() const { return network_; }
  [[nodiscard]] const Examples& examples() const { return examples_; }
  [[nodiscard]] const Matrix& residuals() const { return residuals_; }

 private:
  [[nodiscard]] Row relevance();
  void addUnits();
  void solve(int updates);
  [[nodiscard]] Row penalties() const;
  // Gives the number of weights that the rows determine.
  double learnPriors(const Row& determined);
  void learnNoise(double weights, double loss);

  Examples examples_;
  Index width_;
  int roundsDone_ = 0;
  int roundsLeft_;
  Random random_;
  SparseNetwork network_;
  Matrix residuals_;
  // A weight's prior variance is its kind's, over the number of that kind, times its unit's own factor.
  std::array<double, kUnitKinds> variances_{};
  std::vector<double> factors_;
  // This is the variance of a number's error, or 1 for classes, times the rows' redundancy.
  double noise_;
  double redundancy_ = 1;
  // These estimate the network's loss on as many new rows, and the linear model's.
  double risk_ = 0;
  double linearRisk_ = 0;
};

}  // namespace initlab
