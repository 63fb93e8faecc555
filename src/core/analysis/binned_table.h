// A table with each cell replaced by the number of its bin, so that sets of rows can be compared by counting.
// A category has a bin for each level, and a column of numbers has one for each value of a sample.

#pragma once

#include <cstdint>
#include <vector>

#include "core/eigen.h"
#include "core/table/encoder.h"

namespace initlab {

struct BinnedColumn {
  // A bin of numbers holds those up to its cut, and one more holds those above the last. A category has none.
  Row cuts;
  bool isCategory = false;
  // This comes after every other bin.
  int gapBin = 0;
  std::vector<std::uint16_t> bins;
};

// Reads only the encoder's levels and its codes for a gap.
std::vector<BinnedColumn> binColumns(const Encoder& encoder, Matrix x);

}  // namespace initlab
