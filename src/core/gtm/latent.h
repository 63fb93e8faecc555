#pragma once

#include "core/eigen.h"
#include "core/gtm/sheet.h"
#include "core/math/random.h"

namespace initlab {

// Whole numbers over one divisor keep a grid exactly symmetric.
inline double gridPosition(Index step, Index side) {
  return static_cast<double>(2 * step - (side - 1)) / static_cast<double>(side - 1);
}

// Evenly spaced over [−1, 1]. In two dimensions x is the slow index and rises; y is the fast one and falls.
Matrix regularGrid(const Sides& sides);

// Uniform on [−1, 1], or Gaussian with standard deviation 0.5, drawn a point at a time.
Matrix drawLatentPoints(LatentSample sample, Index count, Index dimensions, Random& random);

}  // namespace initlab
