// The queries that lead from the map to features in the user's units. They need no table.

#pragma once

#include "core/eigen.h"
#include "core/gtm/model.h"
#include "core/math/random.h"

namespace initlab {

// Gives the features at each of the latent points.
Matrix reconstruct(const Gtm& model, const Matrix& points);

// Gives how much a small length, area or volume of the map grows at each point.
Row magnification(const Gtm& model, const Matrix& points);

// Draws rows from the model's density. Each takes one draw for its node, then a normal draw for each feature.
Matrix sampleRows(const Gtm& model, Count count, Seed seed);

}  // namespace initlab
