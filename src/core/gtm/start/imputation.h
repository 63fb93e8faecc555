// Fills the gaps of the sampled rows from their nearest neighbours. Only the start reads these values.

#pragma once

#include "core/eigen.h"

namespace initlab {

struct ImputationOptions {
  // A gap takes a mean of this many neighbours. Raising it smooths the imputed values.
  Index neighbours = 10;
  // The neighbours come from this many points. Raising it finds nearer ones, in linear time.
  Index donors = 2'000;
  // A donor's value that was itself imputed has this weight beside a known one. Raising it spreads guesses
  // further.
  double imputedWeight = 0.1;
};

// The points must be centred, and come in a random order.
void imputeFromNeighbours(Matrix& points, const ImputationOptions& options = {});

}  // namespace initlab
