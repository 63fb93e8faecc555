// Sorts points so that neighbours come together, by the leaves of a projection tree.

#pragma once

#include "core/eigen.h"

namespace initlab {

// Gives an order of the rows in which each run of `groupSize` lies close together. Each block of rows is
// ordered on its own, so the cost for a row does not grow with the table.
Indices neighbourOrder(const Matrix& points, Index groupSize, Index blockRows);

}  // namespace initlab
