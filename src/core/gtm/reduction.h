// The last step in preparing a wide table: encoded rows become coordinates along a few principal axes. What
// that discards is taken to be Gaussian noise, as in probabilistic PCA, so a density of the coordinates is
// still one of the rows.

#pragma once

#include "core/eigen.h"

namespace initlab {

struct Reduction {
  // Gives the number of directions that the axes leave out.
  [[nodiscard]] Index discarded() const { return axes.cols() - axes.rows(); }
  // Gives the coordinates of rows that have no gaps.
  [[nodiscard]] Matrix coordinates(const MatrixView& encoded) const;
  // Gives nearly the least-squares fit to each row's known features, which is enough for a start.
  [[nodiscard]] Matrix roughCoordinates(const Matrix& encoded) const;
  // Gives the mean square, for each discarded direction, of what these rows lose.
  [[nodiscard]] double varianceLeftOut(const Matrix& encoded) const;

  // The axes are orthonormal rows, with a column for each feature.
  Matrix axes;
  // The variance along each direction that they leave out.
  double variance = 0;
};

}  // namespace initlab
