// Fits a sheet of the caller's choice to a layout. Each landmark is shared among the latent points around its
// position, and one M-step then takes those shares as its rows' responsibilities.

#pragma once

#include "core/eigen.h"
#include "core/gtm/model.h"
#include "core/gtm/start/landmarks.h"
#include "core/gtm/start/neighbour_options.h"
#include "core/math/nearest.h"

namespace initlab {

struct SoftAssignment {
  // These are the latent points around each landmark.
  Nearest nodes;
  // This has a row for each landmark, which sums to 1 over those latent points.
  Matrix responsibilities;
};

// Both matrices have a point of the latent space in each row.
SoftAssignment assignToNodes(const Matrix& positions, const Matrix& latent,
                             const NeighbourStartOptions& options);

// Sets the model's mixing proportions and weights. A landmark that has no rows is left out. `penalty` is on
// the squared weights.
void fitToAssignment(Gtm& model, const SoftAssignment& assignment, const LandmarkMeans& landmarks,
                     double penalty, const NeighbourStartOptions& options);

}  // namespace initlab
