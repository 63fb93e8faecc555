#pragma once

#include "core/eigen.h"
#include "core/gtm/model.h"
#include "core/math/random.h"

// From the map to the user's units.

namespace initlab {

Matrix reconstruct(const Gtm& model, const Matrix& points);

// How much a small length, area or volume of the map grows at each point.
Row magnification(const Gtm& model, const Matrix& points);

// Rows from the model's density. Each takes one draw for its node, then a normal draw for each feature.
Matrix sampleRows(const Gtm& model, Count count, Seed seed);

}  // namespace initlab
