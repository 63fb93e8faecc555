#pragma once

namespace initlab {

// The transform for skew and for outliers. Between `low` and `high` nothing changes. A value that is
// e past either end moves to s·ln(1 + e/s) past it, so order is kept and the step can be undone. With both
// ends at a column's lowest value, it is a shifted logarithm.
struct Transform {
  double low = 0;
  double high = 0;
  // The s above.
  double softness = 1;

  [[nodiscard]] double compress(double value) const;
  // The inverse of `compress`.
  [[nodiscard]] double release(double compressed) const;
  // The derivative of `release`, and its logarithm.
  [[nodiscard]] double slope(double compressed) const;
  [[nodiscard]] double logSlope(double compressed) const;
};

}  // namespace initlab
