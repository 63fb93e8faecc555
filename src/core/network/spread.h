#pragma once

#include <limits>

#include "core/eigen.h"

namespace initlab {

// How some values are distributed.
struct Spread {
  double mean = 0;
  double deviation = 0;
  double low = 0;
  double high = 0;
  Indices histogram;  // Counts in equal bins from low to high.
};

// Must be shown all the values twice: first to `extendRange`, and then to `add`. It takes moments of their
// positions in the range, from 0 to 1, which can be squared however far the values have vanished or exploded.
class SpreadTally {
 public:
  void extendRange(const Matrix& values);
  void add(const Matrix& values);
  [[nodiscard]] Spread result() const;

 private:
  // Odd, so that the middle of a range has a bin of its own.
  static constexpr Index kBins = 41;

  double low_ = std::numeric_limits<double>::infinity();
  double high_ = -std::numeric_limits<double>::infinity();
  double count_ = 0;
  double mean_ = 0;     // The mean of the positions.
  double squares_ = 0;  // The sum of their squared distances from it.
  Indices histogram_ = Indices::Zero(kBins);
};

}  // namespace initlab
