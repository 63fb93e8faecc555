#pragma once

#include "core/eigen.h"

namespace initlab {

// Draws in a feature's wild values. Between `low` and `high` nothing changes; past them the slope starts at 1
// and the value grows as a logarithm, so order is kept and the step can be undone.
struct Fence {
  Index feature = 0;
  double low = 0;
  double high = 0;

  [[nodiscard]] double compress(double value) const;
  [[nodiscard]] double release(double compressed) const;
  // The derivative of `release`, and its logarithm.
  [[nodiscard]] double slope(double compressed) const;
  [[nodiscard]] double logSlope(double compressed) const;
};

}  // namespace initlab
