// The rows that one network is fitted to or scored on, with their targets and the loss.

#pragma once

#include <algorithm>
#include <vector>

#include "core/math/strips.h"

namespace initlab {

struct Examples {
  // Takes the listed rows of x and of `allTargets`. They must come in a random order, so that the first
  // blocks are a fair sample.
  Examples(const Matrix& x, const Row& allTargets, Index classCount, const std::vector<int>& rows);

  [[nodiscard]] Index rows() const { return targets.size(); }
  [[nodiscard]] Index outputs() const { return classes > 2 ? classes : 1; }
  [[nodiscard]] Index blocks() const { return (rows() + kStripSize - 1) / kStripSize; }
  [[nodiscard]] Index rowsIn(Index block) const { return std::min(kStripSize, rows() - block * kStripSize); }
  [[nodiscard]] const Strip* block(Index block) const { return &strips[block * features]; }
  [[nodiscard]] float cell(Index row, Index feature) const {
    return block(row / kStripSize)[feature][row % kStripSize];
  }

  // Reverses the order of one feature's values within a block. Twice puts them back.
  void reverse(Index block, Index feature);

  // Gives the cross-entropy, or half the squared error, summed over the first rows: one for each row of
  // `scores`. Writes its gradient with respect to the scores.
  double loss(const Matrix& scores, Matrix& residuals) const;
  // The second derivative of a row's loss, averaged over the directions in which its scores can matter.
  [[nodiscard]] double curvature(const Matrix& residuals, Index row) const;

  // How many rows tell as much as one independent row would: the design effect of the equal rows' residuals.
  // It is 3 if every row is there three times, and 1 if equal rows err independently.
  [[nodiscard]] double redundancy(const Matrix& residuals) const;

  Index features;
  // This is 0 if the target is a number.
  Index classes;
  // Each is a class's number, or a standardised value.
  Row targets;
  // Each block of rows in turn has a strip for each feature.
  Strips strips;
  // Equal rows have the same number here. The list may be left empty.
  std::vector<int> twins;
};

}  // namespace initlab
