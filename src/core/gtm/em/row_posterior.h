#pragma once

#include "core/eigen.h"

namespace initlab {

// A term this far below a row's best is about to underflow.
constexpr double kVanishing = 700;

// The live nodes that count for one row.
struct RowPosterior {
  explicit RowPosterior(Index liveNodes) : nodes(liveNodes), scores(liveNodes), responsibilities(liveNodes) {}

  // Takes the best from the scores, drops those that are `cutoff` or more below it, and finds the
  // responsibilities. Gives the logarithm of the sum of the exponentials of the scores as they were.
  double normalize(double cutoff);
  // Of equal scores, the first node's.
  [[nodiscard]] int likeliest() const;

  Index count = 0;
  Indices nodes;
  Row scores;
  Row responsibilities;
  double total = 0;  // What each score's exponential was divided by.
};

}  // namespace initlab
