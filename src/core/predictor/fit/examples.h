// The rows that one network is fitted to or scored on, with their targets and the loss.

#pragma once

#include <algorithm>
#include <vector>

#include "core/math/rows.h"
#include "core/math/strips.h"

namespace initlab {

struct Examples {
  // The rows must come in a random order, so that the first blocks are a fair sample. There is one for
  // each target, from the top of x.
  Examples(const Matrix& x, Row rowTargets, Index classCount);

  [[nodiscard]] Index rows() const { return targets.size(); }
  [[nodiscard]] Index outputs() const { return classes > 2 ? classes : 1; }
  [[nodiscard]] Index blocks() const { return (rows() + kStripSize - 1) / kStripSize; }
  [[nodiscard]] Index rowsIn(Index block) const { return std::min(kStripSize, rows() - block * kStripSize); }
  [[nodiscard]] const Strip* block(Index block) const { return &strips[block * features]; }
  [[nodiscard]] float cell(Index row, Index feature) const {
    return block(row / kStripSize)[feature][row % kStripSize];
  }

  // The listed rows, without their duplicates.
  [[nodiscard]] Examples pick(RowList rows) const;
  // Reverses the order of one feature's values within a block. Twice puts them back.
  void reverse(Index block, Index feature);

  // Gives the cross-entropy, or half the squared error, summed over the first rows: one for each row of
  // `scores`. Writes its gradient with respect to the scores.
  double loss(const Matrix& scores, Matrix& residuals) const;
  // The second derivative of a row's loss, averaged over the directions in which its scores can matter.
  [[nodiscard]] double curvature(const Matrix& residuals, Index row) const;
  // The second derivative of the whole loss as the scores move along `change`.
  [[nodiscard]] double curvatureAlong(const Matrix& residuals, const Matrix& change) const;

  // How many rows tell as much as one independent row would (Kish, 1965). It is 3 if every row is there three
  // times, and 1 if duplicates err independently.
  [[nodiscard]] double designEffect(const Matrix& residuals) const;

  Index features;
  // 0 if the target is a number.
  Index classes;
  // Each row's class, or its standardised value.
  Row targets;
  // A strip for each feature, for each block of rows in turn.
  Strips strips;
  // A number for each row, which its duplicates share. It may be left empty.
  std::vector<int> duplicates;
};

}  // namespace initlab
