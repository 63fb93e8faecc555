// Finds the islands of a drawn map. An island is a hill in the density of the rows, as a watershed finds it.

#pragma once

#include "core/eigen.h"

namespace initlab {

struct Islands {
  // Each row has its island's number, with the largest first, or −1 if it is at sea.
  Indices labels;
  // Each island has the one of its rows that is nearest to their mean position.
  Indices centralRows;
};

// Reads the first two columns of the positions. A `detail` above 1 parts islands at higher saddles, and one
// below 1 joins them at lower ones.
Islands findIslands(const Matrix& positions, double detail);

}  // namespace initlab
