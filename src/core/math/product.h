#pragma once

#include "core/eigen.h"

// Matrix products on our own kernel, which in WebAssembly is faster than Eigen's.
// A row of a product has the same bits whatever other rows are multiplied with it.

namespace initlab {

// a b
Matrix multiply(const MatrixView& a, const MatrixView& b);

// aᵀ b
Matrix multiplyTransposed(const MatrixView& a, const MatrixView& b);

// a bᵀ
Matrix dotRows(const MatrixView& a, const MatrixView& b);

// diag(factors) a
Matrix scaledRows(Matrix a, const Row& factors);

// Adds aᵀa to sum. Only the lower triangle is kept complete.
void addGram(Matrix& sum, const MatrixView& a);

}  // namespace initlab
