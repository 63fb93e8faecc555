// One row's posterior over the active nodes, kept sparsely: only the nodes that count for it are listed.

#pragma once

#include "core/eigen.h"
#include "core/math/rows.h"

namespace initlab {

// A term this far below a row's best is about to underflow.
constexpr double kUnderflowCutoff = 700;

struct RowPosterior {
  explicit RowPosterior(Index activeNodes)
      : nodes(activeNodes), scores(activeNodes), responsibilities(activeNodes) {}

  [[nodiscard]] RowList listed() const { return listOf(nodes).first(count); }
  // Subtracts the best from the scores, and drops those that are `cutoff` or more below it. Gives the best.
  double keepNearBest(double cutoff);
  // Finds the responsibilities from scores whose best is 0, and gives the scores' log-sum-exp.
  double normalize();
  // Gives the node with the best score, or the first of them if several tie.
  [[nodiscard]] int likeliest() const;
  // Gives the posterior mean of something that has a row for each active node.
  [[nodiscard]] Row meanOf(const Matrix& byNode) const;

  // Only the first `count` entries of each array are in use. The nodes are in rising order.
  Index count = 0;
  Indices nodes;
  Row scores;
  Row responsibilities;
  // Each responsibility is e^score over this.
  double total = 0;
};

}  // namespace initlab
