// Solves for a network's last layer: a ridge regression, or a logistic one, on its units.

#pragma once

#include <vector>

#include "core/predictor/fit/hessian.h"
#include "core/predictor/fit/row_sample.h"
#include "core/predictor/fit/units.h"

namespace initlab {

class ReadoutSolver {
 public:
  // It changes the network's readout in place. The network may grow to `mostUnits`.
  ReadoutSolver(const Examples& examples, SparseNetwork& network, Index mostUnits);

  // Gives each unit that is new to the network a weight of 0, and inverts the Hessian on the sample under
  // these penalties, one for each unit. Gives how far the rows, and not its penalty, determine each unit's
  // weights, from 0 to 1.
  Row prepare(const RowSample& sample, const Row& penalties);
  // Minimises the loss plus half of each penalty times its unit's squared weights. That Hessian only
  // guides the search, and may be for other penalties.
  void solve(const Row& penalties);

  // Each unit's variance over the rows, up to a factor that all share.
  [[nodiscard]] Row unitVariances() const { return hessian_.centredSquares(); }
  [[nodiscard]] double loss() const { return loss_; }
  // The gradient of each example's loss in its scores. For a number, that is the score less the target.
  [[nodiscard]] const Matrix& residuals() const { return residuals_; }

 private:
  const Strip* outputsOf(Index block);
  void takeHessian(const RowSample& sample);
  Matrix gradient(const Row& penalties);
  void stepAlong(const Matrix& direction, double slope, const Row& penalties);

  const Examples& examples_;
  SparseNetwork& network_;
  // The units' outputs for the first blocks, and for the latest of any others.
  std::vector<Strips> kept_;
  Strips spare_;
  Matrix scores_;
  Matrix residuals_;
  double loss_ = 0;
  Hessian hessian_;
  // Whether it was last taken on every row.
  bool isHessianWhole_ = false;
};

}  // namespace initlab
