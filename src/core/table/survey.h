#pragma once

#include <vector>

#include "core/eigen.h"
#include "core/math/moments.h"
#include "core/table/encoder.h"

// Measures a table that may have gaps, without copying it.

namespace initlab {

// Of the features that `encoder.tame` gives.
ColumnSummary summarizeFeatures(const Matrix& x, const Encoder& encoder);

// Where most of a column's values lie: the middle nine tenths.
struct Bulk {
  double low = 0;
  double high = 0;
  // Nearly every row has one value, so the others are too few to show a spread.
  bool isSparse = false;
  bool isTwoValued = false;

  [[nodiscard]] double width() const { return exceedsRounding(high - low, low) ? high - low : 0; }
  [[nodiscard]] bool isFlag() const { return isTwoValued && low == 0 && high == 1; }
  // How far a value is outside, or a negative number.
  [[nodiscard]] double distance(double value) const { return value < low ? low - value : value - high; }
};

// From at most a thousand rows, spread over the table.
std::vector<Bulk> bulksOf(const Matrix& x);

// Whether the whole part is 99, 999 and so on, as in most codes for a missing value.
bool isAllNines(double value);

}  // namespace initlab
