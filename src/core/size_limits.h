#pragma once

#include <string_view>

#include "core/eigen.h"
#include "core/errors.h"

namespace initlab {

// A table, a centred copy and a result of this size all fit in WebAssembly's 4 GB.
constexpr Count kMaxCells = 100'000'000;
// Each of these bounds a cost that is quadratic or cubic in it.
constexpr Count kMaxShorterSide = 4'000;
constexpr Count kMaxLatentPoints = 10'000;
constexpr Count kMaxCentres = 1'024;
// Squares of cells must stay finite, and squares of spreads must stay normal.
constexpr double kMaxMagnitude = 1e150;
constexpr double kMinSpread = 1e-140;

inline void checkCells(std::string_view name, Count rows, Count cols) {
  if (static_cast<double>(rows) * static_cast<double>(cols) > kMaxCells) {
    fail(ErrorCode::kTooLarge, name, " would hold ", rows, " × ", cols, " numbers; the limit is 100,000,000");
  }
}

// The row-major position of the first cell that is NaN or beyond kMaxMagnitude, or -1.
Index firstBadCell(const Matrix& x);

// Readies a result to leave the core: refuses NaN and infinities, and turns −0, which JSON loses, into 0.
void settle(double* values, Index count);

}  // namespace initlab
