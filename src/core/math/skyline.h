// Cholesky's method in skyline storage, for the two jobs where `solvePositiveDefinite` is too slow: the
// banded system of a sheet with thousands of centres, and the inverse that each row with gaps needs in a
// reduced map. tests/bench/kernels.cpp measures both against Eigen.

#pragma once

#include <vector>

#include "core/eigen.h"
#include "core/math/panel.h"

namespace initlab {

// A symmetric matrix whose row i is zero before column first[i]. Its Cholesky factor has the same outline, so
// a banded system costs only its band. Rows are kept in runs of eight, one in each lane.
class Skyline {
 public:
  // Row i may be indexed by the columns from first[i] to i.
  struct RowCells {
    double* cells;

    double& operator[](Index column) const { return cells[column * kLanes]; }
  };

  explicit Skyline(const Indices& first);

  RowCells operator[](Index i) { return {cellAt(i, 0)}; }

  // Sets a full matrix of whole lanes to I + factor × a. It reads only the blocks of a that setUpperGram
  // sets.
  void setToIdentityPlus(double factor, const Matrix& a);

  // Replaces the matrix by its factor. Gives false if it is not positive definite.
  bool factor();
  // The rest need the factor L. `solve` replaces b by A⁻¹b.
  void solve(Matrix& b);
  // Sets a square of whole lanes to L⁻¹, whose Gram matrix is A⁻¹.
  void invertFactor(Matrix& inverse);
  [[nodiscard]] double logDeterminant();

 private:
  double* cellAt(Index row, Index column) {
    return cells_.data() + (starts_[row / kLanes] + column * kLanes + row % kLanes);
  }
  [[nodiscard]] Index firstOf(Index row) const { return first_[row / kLanes]; }
  bool factorRun(Index start);
  void substituteDown(Matrix& b, bool isLowerTriangle);
  void substituteUp(Matrix& b);

  Index size_;
  // Each run has a first column, which is even, and a place in `cells_` where its column 0 would lie.
  Indices first_;
  Indices starts_;
  std::vector<double> cells_;
  Row perPivot_;  // These are the reciprocals of the factor's diagonal.
};

}  // namespace initlab
