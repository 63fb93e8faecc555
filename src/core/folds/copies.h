// Finds the rows that equal each other or nearly do. They must be held out together, or a model could score
// well by recalling them.

#pragma once

#include "core/eigen.h"
#include "core/math/neighbour_graph.h"

namespace initlab {

// A point's near copies are its neighbours before a leap in their distances. This counts them. Each point of
// the graph stands for `sizes` equal rows. More than `mostRows` rows are no copies but a cluster, or a value
// that recurs, which new rows will join.
Index countNearCopies(const NeighbourGraph& graph, Index point, const Indices& sizes, Index mostRows);

// The most rows that can be copies of each other, in a table of this length.
Index mostCopiesAmong(Index rows);

// Gives each row the first of its copies, which may be itself. The points have no gaps. Near copies count
// only if they are far commoner than chance makes them. The time is about linear in the rows.
Indices findCopies(const Matrix& points);

}  // namespace initlab
