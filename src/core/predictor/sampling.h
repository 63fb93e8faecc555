// Draws hidden units on the bisectors of pairs of rows, where the fit so far is worst.

#pragma once

#include <vector>

#include "core/math/random.h"
#include "core/predictor/units.h"

namespace initlab {

// Adds up to `count` units, each with a mean near 0. `residuals` are the examples' under the fit so far, and
// `relevance` says, from 0 to 1, how much that fit depends on each feature.
void addPairUnits(std::vector<Unit>& units, Index count, const Examples& examples, const Matrix& residuals,
                  const Row& relevance, Random& random);

}  // namespace initlab
