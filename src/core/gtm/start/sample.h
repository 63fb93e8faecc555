// The first stage of a start. It draws the rows that the start is made from, so that its cost stops growing
// with the table, and brings them into the space that the model works in.

#pragma once

#include "core/eigen.h"
#include "core/gtm/space.h"
#include "core/gtm/start/neighbour_options.h"
#include "core/math/rows.h"

namespace initlab {

// A reduction's axes come from at most this many rows.
constexpr Index kMostRowsForAxes = 2'500;

struct Sample {
  // These are numbers of rows in the user's table.
  Indices rows;
  // These are the same rows in the model's space, with their gaps imputed.
  Matrix points;
  // The first this many were drawn at random. The rest were added for being remote.
  Index drawn = 0;
  // Each row stands for rows of the table in this proportion.
  Row weights;
};

// Lists the rows that have a known cell, in the table's order.
Indices informativeRows(const Matrix& x, const Encoder& encoder, bool hasGaps);

// Finds axes from the first of the listed rows. The variance is left for the caller to set.
Reduction fitReduction(const Matrix& x, RowList rows, const Encoder& encoder, Index axes);

// Adds to a random sample of the `candidates` those that are furthest from it, of which there may be so few
// alike that it has missed them. The weights make up for that.
void addRemoteRows(Sample& sample, const Matrix& x, const Indices& candidates, const Space& space,
                   const NeighbourStartOptions& options);

// Fills each point's gaps from its nearest neighbours among the first points.
void imputeFromNeighbours(Matrix& points, const NeighbourStartOptions& options);

}  // namespace initlab
