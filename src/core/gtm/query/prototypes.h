// Nodes that stand in for the fitted table, for queries that would otherwise need its rows.

#pragma once

#include "core/eigen.h"
#include "core/gtm/model.h"

namespace initlab {

// Draws nodes in proportion to their shares of the density, so a heavy one may come more than once. They are
// points of the model's space, in a random order that is the same on every call.
Matrix drawPrototypes(const Gtm& model, Index count);

}  // namespace initlab
