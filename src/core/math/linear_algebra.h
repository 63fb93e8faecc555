// Eigenpairs, orthonormal bases and dense solves, on Eigen. Its decompositions are large and slow to compile,
// so each is instantiated once, here.

#pragma once

#include "core/eigen.h"

namespace initlab {

// The eigenvalues fall, and none is below zero. Each has its eigenvector in that row of `vectors`.
struct Spectrum {
  Row values;
  Matrix vectors;
};

// Gives the leading eigenpairs of a positive semidefinite matrix, of which only the lower triangle is read.
Spectrum leadingEigenpairs(const Matrix& lower, Index count);

// Gives orthonormal rows, each in the span of the given rows up to it, or a completion where those are
// dependent.
Matrix orthonormalRows(const Matrix& rows);

// Gives the shortest x that minimises ‖a x − b‖.
Matrix solveLeastSquares(const Matrix& a, const Matrix& b);

// Replaces b by the solution of a x = b. Gives false, and leaves b, unless a + damping × I is positive
// definite.
//
// A damping above 0 lets a be singular. Two passes of iterated Tikhonov regularisation then shrink x towards
// zero in the directions whose eigenvalue is near or below the damping, and leave the others exact. Such an x
// still lowers xᵀa x − 2 bᵀx.
bool solvePositiveDefinite(const Matrix& a, Eigen::Ref<Matrix> b, double damping = 0);

}  // namespace initlab
