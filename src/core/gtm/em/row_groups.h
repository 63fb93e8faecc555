#pragma once

#include "core/eigen.h"
#include "core/math/panel.h"

namespace initlab {

// Larger blocks give tighter groups, and take longer to arrange.
constexpr Index kBlockRows = 32'768;

// Up to eight rows, one for each lane. Spare lanes repeat the last row.
struct RowGroup {
  LanePoints rows;
  const int* indices;  // In the user's table.
  Index size;
};

// Rows with no gaps, in groups of neighbours. Neighbours are near the same few nodes, so they can be scored
// together. The groups depend on the table alone, so every call on it sums in the same order.
class RowGroups {
 public:
  RowGroups() = default;
  // Works in place on moved rows. `indices` has the place of each in the user's table.
  RowGroups(Matrix rows, const Indices& indices, Index blockRows);

  [[nodiscard]] Index count() const { return roundUp(rows_.rows(), kLanes) / kLanes; }
  [[nodiscard]] RowGroup operator[](Index group) const;

 private:
  Matrix rows_;
  Indices order_;
};

}  // namespace initlab
