// Small products that run once for each row of a table. Their operands are padded to a multiple of kLanes
// columns, so unlike those of product.h they need no packing, no allocation and no care at the edges.

#pragma once

#include "core/eigen.h"
#include "core/math/panel.h"
#include "core/math/rows.h"

namespace initlab {

// Adds zeros to x, up to that many rows and to a multiple of kLanes columns.
Matrix paddedToLanes(const Matrix& x, Index rows);

// Sets the 8 × 8 blocks on and above the diagonal to those of xᵀx, summed over the listed rows of a padded x.
// If x is a lower triangle, all its rows must be listed in order, and its zeros are skipped.
void setUpperGram(Matrix& gram, const Matrix& x, RowList rows, bool isLowerTriangle);

// Completes a symmetric matrix from its 8 × 8 blocks on and above the diagonal.
void mirrorUpper(Matrix& square);

// Sets row k of `product` to vectors.row(listed[k]) × padded. `product` is as wide as `padded`.
void multiplyListedRows(const Matrix& vectors, RowList listed, const Matrix& padded, Matrix& product);

// Sets the two rows of `product` to u × B and v × B, where B has `count` rows of `length` cells that begin
// `stride` apart. Each row of both is read or written up to a multiple of kLanes cells.
void multiplyTwoVectors(const double* u, const double* v, const double* b, Index count, Index length,
                        Index stride, Matrix& product);

}  // namespace initlab
