// The Hessian of a last layer's loss, which all outputs share: ΦᵀΦ for the weighted outputs Φ of the units,
// plus a penalty for each unit on the diagonal.

#pragma once

#include "core/math/strips.h"

namespace initlab {

class Hessian {
 public:
  // Makes room for a Φ of this shape, whose rows must then be added. If `keepsUnits`, the earlier units'
  // columns of Φ must be as they were, and their products are not computed again.
  void restart(Index rows, Index units, bool keepsUnits);
  // Takes the next rows of Φ, as a strip for each unit, which is 0 after the rows.
  void addRows(const Strip* weighted, Index rows);

  // Inverts it under these penalties. Gives how far the rows, and not its penalty, determine each unit's
  // weights, from 0 to 1.
  Row invert(const Row& penalties);
  // Multiplies each row by the inverse, under the penalties of the last inversion.
  [[nodiscard]] Matrix solve(const Matrix& gradients) const;
  // Each unit's weighted sum of squares about its mean. The first unit must be the bias.
  [[nodiscard]] Row centredSquares() const;

 private:
  Row invertByUnits(const Row& penalties);
  Row invertByRows(const Row& penalties);

  // With far fewer rows than units, it works in the rows' space, which takes less than cubic time in the
  // units.
  bool isByRows_ = false;
  Index rowsAdded_ = 0;
  Index unitsKept_ = 0;
  // Φ itself in the rows' space, and otherwise the lower triangle of ΦᵀΦ.
  Matrix data_;
  // The inverse or, in the rows' space, the matrix C with which it is V − VΦᵀC.
  Matrix inverse_;
  // The diagonal of V.
  Row variances_;
};

}  // namespace initlab
