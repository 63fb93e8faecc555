#pragma once

#include "core/eigen.h"
#include "core/gtm/model.h"
#include "core/math/rows.h"

// The rows that a start is made from, so that its cost stops growing with the table.

namespace initlab {

// The rows that have a known cell, in the table's order.
Indices informativeRows(const Matrix& x, const Encoder& encoder, bool hasGaps);

// At most `count` of them, in an order that is random but the same on every run.
Indices drawSample(const Indices& rows, Index count);

// Axes from the first few thousand of the rows. The variance is left for the caller to set.
Reduction fitReduction(const Matrix& x, RowList rows, const Encoder& encoder, Index axes);
constexpr Index kMostRowsForAxes = 2'500;
// The neighbour start sees no more rows than this.
constexpr Index kMostSampled = 15'000;

// The rows in the space that the model works in. Without a reduction, their gaps are still NaN.
Matrix pointsOf(const Matrix& x, RowList rows, const Gtm& model);

// Fills each point's gaps from its nearest neighbours.
void fillFromNeighbours(Matrix& points);

}  // namespace initlab
