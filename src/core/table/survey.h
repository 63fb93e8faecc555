#pragma once

#include <vector>

#include "core/eigen.h"
#include "core/table/columns.h"
#include "core/table/encoder.h"

// Measures a table that may have gaps, without copying it.

namespace initlab {

// Over each column's known cells. Where there are none, `lowest` is above `highest`.
struct Extent {
  Row lowest;
  Row highest;
  Row gaps;
  // Of the cells less the first row's, and of their squares. These hold only for a column with no gaps.
  Row sums;
  Row squares;

  // Whether every known cell is within kMaxMagnitude.
  [[nodiscard]] bool isInRange() const;
};

Extent extentOf(const Matrix& x);

struct FeatureSummary {
  Extent extent;
  ColumnSummary moments;  // Both are 0 where no cell is known.
};

// Of the features that `encoder.tame` gives. `extent` is that of x.
FeatureSummary summarizeFeatures(const Matrix& x, const Extent& extent, const Encoder& encoder);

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
