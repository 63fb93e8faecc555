#pragma once

#include <cstdint>
#include <vector>

#include "core/eigen.h"

namespace initlab {

// Targets of the form (y, −y²/2), which a query (x, known) measures over its known cells alone.
Matrix withHalfSquares(const Matrix& points);

// Estimates offset + query · target for many targets at once, in 16-bit integers. That is about ten times as
// fast as in doubles, and its error is bounded, so it can say for certain which targets are not worth exact
// work.
class Sieve {
 public:
  Sieve(const Matrix& targets, const Row& offsets);

  // The rest is about this query.
  void estimate(const double* query);
  // The target with the highest estimate.
  [[nodiscard]] int top() const;
  // No estimate is further out.
  [[nodiscard]] double error() const { return error_; }
  // A value that the target's true one does not pass.
  [[nodiscard]] double ceiling(Index target) const { return estimates_[target] * unit_ + error_; }
  // A value that at least this many targets truly reach.
  double reachedBy(Index count);
  // Lists in rising order at least those whose true value reaches `least`. Gives their number.
  Index list(double least, int* found) const;

 private:
  Index count_;
  Index pairs_;                      // Of columns.
  Row steps_;                        // What 1 stands for in each column of `cells_`.
  std::vector<std::int16_t> cells_;  // By block of targets, then pair of columns, then target.
  double largestSum_ = 0;            // Of the magnitudes of one target's cells.
  double largestOffset_;
  std::vector<float> offsets_;  // In units of the largest.
  // The query in hand.
  std::vector<std::int16_t> query_;
  std::vector<float> estimates_;
  std::vector<float> peaks_;  // The highest estimate in each block.
  std::vector<float> highest_;
  double unit_ = 1;
  double error_ = 0;
};

}  // namespace initlab
