#pragma once

#include <optional>

#include "core/eigen.h"
#include "core/gtm/panels.h"

namespace initlab {

// Scores centred rows against the nodes. A score is −‖row − node‖² / 2σ².
class Scorer {
 public:
  // A term this far below the row's best is under 2.4e-16 of it, and cannot change their sum.
  static constexpr double kNegligible = 36;

  struct Found {
    Index count;
    double best;
  };

  // The nodes are design × weights.
  Scorer(const Matrix& design, const Matrix& weights, double noiseVariance);

  // How many entries `findNear` may write.
  [[nodiscard]] Index capacity() const { return order_.size(); }

  // Writes the nodes that are not negligible, and their scores less the best.
  Found findNear(const double* row, int* nodes, double* relativeScores);

  // Writes every node's score less the best, in the nodes' own order, and gives the best.
  double scoreAll(const double* row, double* relativeScores);

 private:
  const double* reduce(const double* row);
  Index findNearTiles(const double* row, double rowTerm);

  Index nodeCount_;
  Index columns_;
  Index dimensions_;  // After reduction.
  double halfPrecision_;
  std::optional<Panels> subspace_;
  Panels nodes_;  // One tile per panel.
  Panels centres_;
  Indices order_;
  Row radii_;

  Row reduced_;
  Row scores_;
  Row centreScores_;
  Indices nearTiles_;
};

}  // namespace initlab
