#include "core/size_limits.h"

#include <algorithm>
#include <cmath>

namespace initlab {

Index firstBadCell(const Matrix& x) {
  // A vectorised sum clears most stretches at once; it is no smaller than any cell, and NaN spreads to it.
  constexpr Index kStretch = 1024;
  for (Index start = 0; start < x.size(); start += kStretch) {
    const Eigen::Map<const Row> cells(x.data() + start, std::min(kStretch, x.size() - start));
    if (cells.lpNorm<1>() <= kMaxMagnitude) continue;
    for (Index i = 0; i < cells.size(); ++i) {
      if (!(std::abs(cells[i]) <= kMaxMagnitude)) return start + i;
    }
  }
  return -1;
}

}  // namespace initlab
