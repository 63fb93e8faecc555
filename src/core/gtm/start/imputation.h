// Fills the gaps of the sampled rows from their nearest neighbours. Only the start reads these values.

#pragma once

#include "core/eigen.h"

namespace initlab {

struct ImputationOptions {
  // A gap takes a mean of this many neighbours. With one, the map errs half as much again. Raising it smooths
  // the imputed values.
  Index neighbours = 10;
  // The neighbours come from this many points. With a tenth of them, the map errs 14% more. Raising it finds
  // nearer ones, in linear time.
  Index donors = 2'000;
  // A donor's value that was itself imputed has this weight beside a known one. Raising it spreads guesses
  // further. The map errs 3% more at 0, and 7% more at 1.
  double imputedWeight = 0.1;
};

// The points must be centred, and come in a random order.
void imputeFromNeighbours(Matrix& points, const ImputationOptions& options = {});

}  // namespace initlab
