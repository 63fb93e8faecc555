#pragma once

#include <vector>

#include "core/eigen.h"
#include "core/table/schema.h"

// The rule for scale: each column has its own, so that its unit changes nothing. Only the pixels of a
// picture, the channels of a spectrum and the coordinates of a few points share one.

namespace initlab {

// What the rule needs to know of a column of numbers.
struct ColumnStatistics {
  Index column = 0;
  double lowest = 0;
  // 0 for a constant column.
  double range = 0;
  double mean = 0;
  double deviation = 0;
  double shareAtLowest = 0;
  bool isTwoValued = false;
  bool hasTransform = false;
};

// Whether the columns are mostly background, and rise from it equally far, as the pixels of drawings do. This
// does not read `hasTransform`.
bool looksDrawn(const std::vector<ColumnStatistics>& columns);

// Gives a scale to each of `columns`, which are those of x that are neither categories nor entries of
// vectors.
std::vector<Scale> chooseScales(const Matrix& x, const std::vector<ColumnStatistics>& columns);

}  // namespace initlab
