// The k-nearest-neighbour graph of some points.

#pragma once

#include "core/eigen.h"
#include "core/math/nearest.h"

namespace initlab {

struct NeighbourGraph {
  [[nodiscard]] Index points() const { return squaredDistances.rows(); }

  // Each point's neighbours come nearest first, and it is not among them.
  Nearest neighbours;
  // A row for each point, and a column for each of its neighbours.
  Matrix squaredDistances;
};

// The points must be distinct, and come in a random order. Each gets `count` neighbours, or all the others if
// they are fewer. The search is exact for up to 2,000 points, and beyond that misses a few of the further
// neighbours.
NeighbourGraph findNeighbourGraph(const Matrix& points, Index count);

// Gives the graph of some of the points, and searches again only for those that have lost a neighbour. Each
// point of the whole has its row of `kept` in `numbers`, or a negative number.
NeighbourGraph graphOfKept(const NeighbourGraph& whole, const Indices& numbers, const Matrix& kept);

// Estimates how many dimensions the points fill, close to each.
double intrinsicDimension(const NeighbourGraph& graph);

}  // namespace initlab
