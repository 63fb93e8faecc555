// Turns a layout into the default map: a sheet of splines that passes close to every landmark, at the very
// position that the layout gave it.

#pragma once

#include "core/eigen.h"
#include "core/gtm/model.h"
#include "core/gtm/start/landmarks.h"
#include "core/gtm/start/neighbour_options.h"

namespace initlab {

// Gives a sheet of splines its grid, whose side grows with the number of landmarks.
void placeSplineGrid(Index landmarks, Index features, const NeighbourStartOptions& options, Sheet& sheet);

// Sets the model's mixing proportions, centres and weights. `positions` has a latent point for each landmark.
// One that has no rows is left out.
void fitSplines(Gtm& model, const Matrix& positions, const LandmarkMeans& landmarks,
                const NeighbourStartOptions& options);

}  // namespace initlab
