// Grows one network in rounds. The first fits a linear model. Each later one samples hidden units, solves for
// the last layer, and updates its priors. Nothing here sees a row but its own examples.

#pragma once

#include <vector>

#include "core/math/random.h"
#include "core/predictor/fit/priors.h"
#include "core/predictor/fit/readout.h"

namespace initlab {

struct GrowthOptions {
  // The features that the network may read.
  std::vector<int> features;
  // Each round after the second doubles the hidden units, and the last brings them to the width. Raising the
  // width fits finer detail, and takes cubic time.
  int rounds = 1;
  Index width = 0;
  Seed seed = 0;
  // Those of the features that no hidden unit may read.
  std::vector<int> linearOnly{};
  // Without cuts, every hidden unit is a kink.
  bool hasCuts = true;
};

class Growth {
 public:
  Growth(Examples examples, GrowthOptions options);
  // The solver refers to the examples and the network.
  Growth(const Growth&) = delete;
  Growth& operator=(const Growth&) = delete;

  void runRound();
  void runAllRounds();

  [[nodiscard]] const GrowthOptions& options() const { return options_; }
  [[nodiscard]] const SparseNetwork& network() const { return network_; }
  [[nodiscard]] Examples& examples() { return examples_; }
  // The gradient of each example's loss in its scores. For a number, that is the score less the target.
  [[nodiscard]] const Matrix& residuals() const { return solver_.residuals(); }

 private:
  [[nodiscard]] RowSample drawRows();
  [[nodiscard]] Row relevance() const;
  // Gives whether the risk fell enough, for so many new units, to go on.
  bool refit(const RowSample& sample, Index newUnits);

  Examples examples_;
  GrowthOptions options_;
  int roundsDone_ = 0;
  // Once units stop paying, the remaining rounds only update the priors.
  bool isGrowing_ = true;
  Random random_;
  SparseNetwork network_;
  ReadoutSolver solver_;
  Priors priors_;
};

// A small network of kinks, for what need only be roughly right.
GrowthOptions roughNetwork(std::vector<int> features, Seed seed);

}  // namespace initlab
