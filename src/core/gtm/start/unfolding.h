// The layout's first positions, which keep the distances along chains of neighbours, so that a rolled sheet
// lies flat. A principal plane would lay a fold's two sides on each other, and the layout could part them
// only by tearing the sheet into false islands.

#pragma once

#include "core/eigen.h"
#include "core/math/neighbour_graph.h"

namespace initlab {

struct UnfoldingOptions {
  // Paths are measured from this many points, which is about one in each large cluster. Raising it steadies
  // the arrangement of the islands, in linear time.
  Index pivots = 16;
  // Paths run through this many neighbours of each point. Raising it joins more pieces, until paths jump from
  // one turn of a rolled sheet to the next: through all of the graph's, a Swiss roll has three times the
  // false neighbours.
  Index neighbours = 7;
};

// The points must come in a random order. Gives a row for each, whose first column has variance 1.
Matrix unfold(const Matrix& points, const NeighbourGraph& graph, Index dimensions,
              const UnfoldingOptions& options = {});

}  // namespace initlab
