// Dense matrix products. In WebAssembly they are faster than Eigen's, as tests/bench/kernels.cpp shows, and a
// row of a product has the same bits whatever other rows are multiplied with it.

#pragma once

#include "core/eigen.h"

namespace initlab {

// A long table is worked on in blocks of this many rows, which stay in the cache and need little memory.
constexpr Index kRowsInCache = 256;

// Gives a b.
Matrix multiply(const MatrixView& a, const MatrixView& b);

// Gives aᵀ b.
Matrix multiplyTransposed(const MatrixView& a, const MatrixView& b);

// Adds aᵀ b to the cells that `sum` refers to.
void addTransposedProduct(const Eigen::Ref<Matrix>& sum, const MatrixView& a, const MatrixView& b);

// Gives a bᵀ.
Matrix dotRows(const MatrixView& a, const MatrixView& b);

// Gives diag(factors) a.
Matrix scaledRows(Matrix a, const Row& factors);

// Adds aᵀa to sum. Only the lower triangle is kept complete.
void addGram(Matrix& sum, const MatrixView& a);

}  // namespace initlab
