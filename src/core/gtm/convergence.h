// What a map keeps of its training, so that a later call stops at the iteration where a straight run would
// have.

#pragma once

#include <optional>

#include "core/eigen.h"

namespace initlab {

// How much an iteration must gain for training to go on, if the caller does not say.
enum class ToleranceRule {
  // It must gain very little, as a flat sheet has far to bend.
  kFixed,
  // It must gain more, in proportion to the dimensions, and the gain is that of its own M-step, which needs
  // no further pass over the rows. A sheet that was fitted to a layout leaves EM little to do.
  kScaled,
};

// The tolerance is on the penalised log-likelihood for each row.
double defaultTolerance(ToleranceRule rule, Index dimensions);

struct Convergence {
  ToleranceRule toleranceRule = ToleranceRule::kFixed;
  // Means over the rows, from the last iteration. The second is less the prior's penalty.
  std::optional<double> logLikelihood;
  std::optional<double> penalisedLikelihood;
};

}  // namespace initlab
