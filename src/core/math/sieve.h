// A quantised prefilter for maximum inner product search.

#pragma once

#include <cstdint>
#include <vector>

#include "core/eigen.h"

namespace initlab {

// Gives targets of the form (y, −y²/2), which a query (x, known) measures over its known cells alone.
Matrix withHalfSquares(const Matrix& points);

// Estimates offset + query · target for many targets at once, in 16-bit integers. The error is bounded,
// so it can say for certain which targets are not worth exact work. tests/bench/kernels.cpp measures its gain
// over a product in doubles.
class Sieve {
 public:
  // There is a target in each row, and an offset for each target.
  Sieve(const Matrix& targets, const Row& offsets);

  // Estimates every target for this query. The methods below are about the last query.
  void estimate(const double* query);
  // Gives the target with the highest estimate.
  [[nodiscard]] int top() const;
  // Gives a value that at least this many targets truly reach.
  double reachedBy(Index count);
  // Lists in rising order at least the targets whose true value reaches `least`. Gives their number.
  Index list(double least, int* found) const;

 private:
  // The number of targets, and of pairs of columns, which SIMD multiplies and adds in one instruction.
  Index count_;
  Index columnPairs_;
  // A cell of 1 in column j stands for steps_[j].
  Row steps_;
  // The quantised targets are ordered by block, then by pair of columns, then by target.
  std::vector<std::int16_t> cells_;
  // No target's cells have magnitudes that sum to more than this.
  double largestSum_ = 0;
  double largestOffset_;
  // The offsets are in units of the largest.
  std::vector<float> offsets_;

  // The rest belongs to the last query. Estimates are in units of `unit_`, and a peak is a block's highest.
  std::vector<std::int16_t> query_;
  std::vector<float> estimates_;
  std::vector<float> peaks_;
  // Scratch space for `reachedBy`.
  std::vector<float> highest_;
  double unit_ = 1;
  // No estimate is further than this from its true value.
  double error_ = 0;
};

}  // namespace initlab
