// Rows with no gaps, sorted into groups of eight neighbours. Neighbours are near the same few nodes, so they
// can be scored together. The groups depend on the table alone, so every call on it sums in the same order.

#pragma once

#include "core/eigen.h"
#include "core/math/panel.h"

namespace initlab {

// Each block of this many rows is sorted on its own. Larger blocks give tighter groups, and take longer to
// sort.
constexpr Index kBlockRows = 32'768;

struct RowGroup {
  // The first `size` lanes have a row each, and any spare ones repeat the last.
  LanePoints rows;
  // The rows' numbers in the user's table.
  const int* indices;
  Index size;
};

class RowGroups {
 public:
  RowGroups() = default;
  // Rows that are moved in are sorted in place. `indices` has the number of each in the user's table.
  RowGroups(Matrix rows, const Indices& indices, Index blockRows);

  [[nodiscard]] Index count() const { return roundUp(rows_.rows(), kLanes) / kLanes; }
  [[nodiscard]] RowGroup operator[](Index group) const;

 private:
  Matrix rows_;
  Indices order_;
};

}  // namespace initlab
