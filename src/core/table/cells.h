#pragma once

#include <limits>
#include <vector>

#include "core/eigen.h"

// Checks of the values that enter and leave the core.

namespace initlab {

constexpr double kGap = std::numeric_limits<double>::quiet_NaN();

// The row-major position of the first bad cell, or −1 if there is none. A cell is bad if it is larger than
// kMaxMagnitude, or is a gap where none is allowed.
Index firstBadCell(const Matrix& x, bool allowGaps);

bool hasGaps(const Matrix& x);

std::vector<int> rowsWithGaps(const Matrix& x);

// Readies a result: refuses NaN and infinities, and turns −0, which JSON loses, into 0.
void settle(double* values, Index count);

}  // namespace initlab
