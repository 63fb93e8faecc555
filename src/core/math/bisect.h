#pragma once

#include <cmath>

namespace initlab {

// Gives the point between `low` and `high` at which a rising function passes 0, or the nearer end.
template <class Rising>
double bisect(double low, double high, double tolerance, Rising rising) {
  // Counting the steps ends the search even where the ends are too large for that tolerance.
  for (double width = high - low; width > tolerance && std::isfinite(width); width /= 2) {
    const double middle = (low + high) / 2;
    if (rising(middle) < 0) {
      low = middle;
    } else {
      high = middle;
    }
  }
  return (low + high) / 2;
}

}  // namespace initlab
