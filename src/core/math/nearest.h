// Exact k-nearest-neighbour search, by comparing every pair.

#pragma once

#include "core/eigen.h"

namespace initlab {

// Each query's nearest targets, nearest first. Of two at one distance, the earlier comes first.
struct Nearest {
  Index count = 0;
  Indices targets;  // It holds `count` targets for each query in turn.

  [[nodiscard]] int operator()(Index query, Index rank) const { return targets[query * count + rank]; }
};

// Both matrices have a point in each row. A query's gaps are left out of its distances. `count` is at most
// the number of targets.
Nearest findNearest(const Matrix& queries, const Matrix& targets, Index count);

}  // namespace initlab
