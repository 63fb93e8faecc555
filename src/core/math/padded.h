// Small products and inverses that run once for each row of a table. Their operands are padded to a multiple
// of kLanes columns, so unlike those of product.h they need no packing, no allocation and no care at the
// edges. tests/bench/kernels.cpp measures them against Eigen's.

#pragma once

#include <optional>

#include "core/eigen.h"
#include "core/math/panel.h"
#include "core/math/rows.h"

namespace initlab {

// Adds columns of zeros to x, up to a multiple of kLanes.
Matrix paddedToLanes(const Matrix& x);

// Sets the 8 × 8 blocks on and above the diagonal to those of xᵀx, summed over the listed rows of a padded x.
void setUpperGram(Matrix& gram, const Matrix& x, RowList rows);

// Completes a symmetric matrix from its 8 × 8 blocks on and above the diagonal.
void mirrorUpper(Matrix& square);

// Replaces a symmetric matrix by its Cholesky factor R, where a = RᵀR. It reads the upper triangle. Gives
// false, and spoils it, unless it is positive definite.
bool factorPadded(Matrix& a);

// Replaces such a matrix by its whole inverse, and gives the logarithm of its determinant. Gives nothing, and
// spoils it, unless it is positive definite. `scratch` spares repeated calls an allocation.
std::optional<double> invertPadded(Matrix& a, Matrix& scratch);

// Sets row k of `product` to vectors.row(listed[k]) × padded. `product` is as wide as `padded`.
void multiplyListedRows(const Matrix& vectors, RowList listed, const Matrix& padded, Matrix& product);

// Sets the two rows of `product` to u × B and v × B, where B has `count` rows of `length` cells that begin
// `stride` apart. Each row of both is read or written up to a multiple of kLanes cells.
void multiplyTwoVectors(const double* u, const double* v, const double* b, Index count, Index length,
                        Index stride, Matrix& product);

}  // namespace initlab
