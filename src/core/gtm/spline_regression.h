// Weighted least squares for a sheet of splines at some latent points, with a penalty on the differences
// between adjacent centres' weights. Φ has nine entries in a row, so the system is never formed, and is
// solved by conjugate gradients in time that is linear in the points.

#pragma once

#include "core/eigen.h"
#include "core/gtm/sheet.h"
#include "core/math/sparse.h"

namespace initlab {

// Weights have a last row for the bias. The splines can already add any constant, so it is never moved.
class SplineRegression {
 public:
  SplineRegression(const Sheet& sheet, const Matrix& points);

  // Gives Φ W, which has a row for each point.
  [[nodiscard]] Matrix times(const Matrix& weights) const;
  // Gives Φᵀ B, where B has a row for each point.
  [[nodiscard]] Matrix transposeTimes(const Matrix& byPoint) const;
  // Gives, for each point, the variance of the weights that it is a mean of.
  [[nodiscard]] Row localVariances(const Matrix& weights) const;
  // Moves x towards the solution of (ΦᵀGΦ + ridge × I + smoothing × L) x = b, where G holds the masses and L
  // is the Laplacian of the adjacent centres. The quadratic that the solution minimises never rises.
  void improve(const Row& mass, double ridge, double smoothing, const Matrix& b, Matrix& x) const;

 private:
  // Gives ridge × I + smoothing × L.
  [[nodiscard]] SparseMatrix penaltyMatrix(double ridge, double smoothing) const;

  // Φ and Φᵀ, without the bias.
  SparseMatrix activations_;
  SparseMatrix transposed_;
  // A row for each centre, which lists those next to it.
  SparseMatrix adjacency_;
};

}  // namespace initlab
