// Places points in the latent space, on a grid or at random, in the order that Netlab has them.

#pragma once

#include "core/eigen.h"
#include "core/gtm/sheet.h"
#include "core/math/random.h"

namespace initlab {

// Gives the coordinate of a step along a side. Whole numbers over one divisor keep a grid exactly symmetric.
inline double gridPosition(Index step, Index side) {
  return static_cast<double>(2 * step - (side - 1)) / static_cast<double>(side - 1);
}

// Gives points that are evenly spaced over [−1, 1]. In two dimensions x is the slow index and rises; y is the
// fast one and falls.
Matrix regularGrid(const Sides& sides);

// Draws a point at a time, uniformly on [−1, 1] or from a Gaussian with standard deviation 0.5.
Matrix drawLatentPoints(LatentSample sample, Index count, Index dimensions, Random& random);

}  // namespace initlab
