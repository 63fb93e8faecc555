#include "core/table/cells.h"

#include <algorithm>
#include <cmath>

#include "core/errors.h"
#include "core/math/simd.h"
#include "core/size_limits.h"

namespace initlab {

Index firstBadCell(const Matrix& x, bool allowGaps) {
  // A vectorised sum of squares clears most stretches of cells at once, as it is at least the largest square,
  // and is NaN if any cell is.
  constexpr Index kStretch = 1024;
  for (Index start = 0; start < x.size(); start += kStretch) {
    const double* cells = x.data() + start;
    const Index count = std::min(kStretch, x.size() - start);
    if (simd::dot(cells, cells, count) < kMaxMagnitude * kMaxMagnitude) continue;
    for (Index i = 0; i < count; ++i) {
      if (std::isnan(cells[i]) ? !allowGaps : std::abs(cells[i]) > kMaxMagnitude) return start + i;
    }
  }
  return -1;
}

// Squares are never negative, so only a NaN can make their sum one.
bool hasGaps(const Matrix& x) { return std::isnan(simd::dotCells(x, x)); }

std::vector<int> rowsWithGaps(const Matrix& x) {
  std::vector<int> rows;
  for (int i = 0; i < x.rows(); ++i) {
    if (std::isnan(simd::dot(rowData(x, i), rowData(x, i), x.cols()))) rows.push_back(i);
  }
  return rows;
}

void settle(double* values, Index count) {
  int faults = 0;
  for (Index i = 0; i < count; ++i) {
    // −0 + 0 is 0. Counting the faults, with no early exit, lets the loop be vectorised.
    values[i] += 0.0;
    faults += std::isfinite(values[i]) ? 0 : 1;
  }
  if (faults != 0) failOverflow();
}

}  // namespace initlab
