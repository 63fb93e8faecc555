// Scores a regression on the map by rows that it has not seen, and chooses how far its predictions are
// tempered.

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
  // Row i is what other rows predict of the targets of rows[i], at the temperature that predicts best.
  Matrix predicted;
  // Row i is the mean of those other rows' targets.
  Matrix guessed;
  double temperature = 1;
};

// `nodes` has the means over all of x. `labels` has each row's class, or is empty. With groups or times, the
// means are found again for each fold. Otherwise each row is left out in turn, with its copies.
HeldOutPredictions predictHeldOut(Locator& locator, const Matrix& x, const Targets& targets,
                                  const NodeMeans& nodes, const HoldOut& holdOut, const Indices& labels);

}  // namespace initlab
