// Imputes a table's gaps from the map.

#pragma once

#include "core/eigen.h"
#include "core/gtm/query/locator.h"

namespace initlab {

// Gives the features of x in the user's units, with each gap replaced by its expected value given the rest of
// its row. A map with no regression gives the exact mean under its density.
Matrix fill(Locator& locator, Matrix x);

}  // namespace initlab
