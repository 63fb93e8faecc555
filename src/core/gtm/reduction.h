#pragma once

#include "core/eigen.h"

namespace initlab {

// The last step in preparing a wide table: encoded rows become coordinates along a few axes. What that
// discards is taken to be Gaussian noise, so a density of the coordinates is still one of the rows.
struct Reduction {
  Matrix axes;          // Orthonormal, one for each row.
  double variance = 0;  // Along each direction that the axes leave out.

  [[nodiscard]] Index discarded() const { return axes.cols() - axes.rows(); }
  // Of rows that have no gaps.
  [[nodiscard]] Matrix coordinates(const MatrixView& encoded) const;
  // Close to the least-squares fit to each row's known features: enough for a start.
  [[nodiscard]] Matrix roughCoordinates(const Matrix& encoded) const;
  // The mean square, for each discarded direction, of what these rows lose.
  [[nodiscard]] double varianceLeftOut(const Matrix& encoded) const;
};

// Nearly the leading principal axes of encoded rows, which may have gaps. `count` is at most the shorter
// side.
Matrix leadingAxes(Matrix encoded, Index count);

}  // namespace initlab
