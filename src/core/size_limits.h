#pragma once

#include <string_view>

#include "core/eigen.h"
#include "core/errors.h"

namespace initlab {

// A table, a centred copy and a result of this size all fit in WebAssembly's 4 GB.
constexpr Count kMaxCells = 100'000'000;
// For arrays of which the work holds about six copies: a wide table, and a map's nodes or weights.
constexpr Count kMaxWorkingCells = 50'000'000;
// Each of these bounds a cost that is quadratic or cubic in it.
constexpr Count kMaxShorterSide = 4'000;
constexpr Count kMaxLatentPoints = 10'000;
constexpr Count kMaxCentres = 1'024;
constexpr Count kMaxGridCentres = 4'096;
constexpr Count kMaxLandmarks = 50'000;
constexpr Count kMaxReducedAxes = 256;

// Squares of cells must stay finite, and squares of spreads must stay normal.
constexpr double kMaxMagnitude = 1e150;
constexpr double kMinSpread = 1e-140;

inline void checkCells(std::string_view name, Count rows, Count cols, Count limit = kMaxCells) {
  if (static_cast<double>(rows) * static_cast<double>(cols) > static_cast<double>(limit)) {
    fail(ErrorCode::kTooLarge, name, " would hold ", rows, " × ", cols, " numbers; the limit is ",
         withCommas(limit));
  }
}

}  // namespace initlab
