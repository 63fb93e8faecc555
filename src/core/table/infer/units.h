#pragma once

#include <vector>

#include "core/table/schema.h"

// The rule for scale: each column has its own, unless there is positive evidence that columns share a unit.

namespace initlab {

// What the rule needs to know of a column of numbers.
struct ColumnSpread {
  // This is 0 for a constant column.
  double range = 0;
  double deviation = 0;
  bool isTwoValued = false;
  bool hasTransform = false;
};

// Gives each column its scale. Categories and vectors are not among `columns`; `isWholeTable` says that the
// table has none.
std::vector<Scale> chooseScales(const std::vector<ColumnSpread>& columns, bool isWholeTable);

}  // namespace initlab
