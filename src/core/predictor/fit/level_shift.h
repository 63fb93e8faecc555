// A trend and a cycle together can mimic a lasting change in a number's level, above all if the cycle has not
// come twice. They would then predict that change again one turn later. So it is found first, and taken out
// of the targets.

#pragma once

#include "core/predictor/fit/fitted_inputs.h"
#include "core/predictor/fit/units.h"

namespace initlab {

// Looks for one step in time that, beside the calendars' cycles, explains the targets clearly better than a
// trend does. Gives a network of just that step, or one with no units. The rows must have no gaps.
SparseNetwork findLevelShift(const FittedInputs& fitted, const Row& targets);

}  // namespace initlab
