#pragma once

#include <vector>

#include "core/eigen.h"

// Finds the columns that give a target away, as one does that was computed from it.

namespace initlab {

// Those in whose order neighbouring rows have nearly the same target. `order` is a shuffle of the rows, and
// rows with one number in `blocks` are no evidence for each other.
std::vector<Index> findGiveAways(const Matrix& x, const Row& targets, Index classes, const Indices& order,
                                 const Indices& blocks);

}  // namespace initlab
