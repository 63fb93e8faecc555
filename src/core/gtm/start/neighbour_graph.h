// The k-nearest-neighbour graph of the landmarks. The affinities and the unfolding read their neighbours only
// from here, so another search can take this one's place.

#pragma once

#include "core/eigen.h"
#include "core/math/nearest.h"

namespace initlab {

struct NeighbourGraph {
  [[nodiscard]] Index points() const { return squaredDistances.rows(); }

  // Each point's neighbours come nearest first, and it is not among them.
  Nearest neighbours;
  // This has a row for each point, and a column for each of its neighbours.
  Matrix squaredDistances;
};

// There must be at least two points, all distinct. Each gets `count` neighbours, or all the others if they
// are fewer.
NeighbourGraph findNeighbourGraph(const Matrix& points, Index count);

// Estimates how many dimensions the points fill, close to each.
double intrinsicDimension(const NeighbourGraph& graph);

}  // namespace initlab
