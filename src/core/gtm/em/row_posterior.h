// One row's posterior over the active nodes, kept sparsely: only the nodes that count for it are listed.

#pragma once

#include "core/eigen.h"

namespace initlab {

// A term this far below a row's best is about to underflow.
constexpr double kUnderflowCutoff = 700;

struct RowPosterior {
  explicit RowPosterior(Index activeNodes)
      : nodes(activeNodes), scores(activeNodes), responsibilities(activeNodes) {}

  // Subtracts the best from the scores, drops those that are `cutoff` or more below it, and finds the
  // responsibilities. Gives the log-sum-exp of the scores as they were.
  double normalize(double cutoff);
  // Gives the node with the best score, or the first of them if several tie.
  [[nodiscard]] int likeliest() const;

  // Only the first `count` entries of each array are in use.
  Index count = 0;
  Indices nodes;
  Row scores;
  Row responsibilities;
  // Each responsibility is e^score over this.
  double total = 0;
};

}  // namespace initlab
