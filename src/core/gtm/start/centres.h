// Fits the centres of the basis functions to a random latent sample, which has no grid to put them on.

#pragma once

#include "core/eigen.h"
#include "core/math/random.h"

namespace initlab {

// Both have a point in each row. `count` is from 2 to the number of points.
Matrix fitCentres(const Matrix& latent, Index count, Random& random);

}  // namespace initlab
