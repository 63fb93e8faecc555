// Scores a regression on the map by rows that it has not seen, and chooses the temperature of its
// predictions.

#pragma once

#include <vector>

#include "core/eigen.h"
#include "core/folds/folds.h"
#include "core/gtm/query/locator.h"
#include "core/gtm/query/node_regression.h"

namespace initlab {

struct HeldOutPredictions {
  Split split = Split::kRandom;
  std::vector<int> rows;
  // For each of those rows, what the others predict of its targets, and the plain mean of the others'.
  std::vector<Row> predicted;
  std::vector<Row> baselines;
  // The temperature that predicts best, which is that of `predicted`.
  double temperature = 1;
};

// `nodes` has the means over all of x. The temperature is chosen by the squared errors of the targets, each
// of which is first multiplied by its entry of `errorWeights`. `labels` has each row's class, or is empty.
// With groups or times, the means are found again for each fold. Otherwise each row is left out in turn, with
// its copies.
HeldOutPredictions predictHeldOut(Locator& locator, const Matrix& x, const Targets& targets,
                                  const Row& errorWeights, const NodeMeans& nodes, const HoldOut& holdOut,
                                  const Indices& labels);

}  // namespace initlab
