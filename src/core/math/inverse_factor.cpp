#include "core/math/inverse_factor.h"

#include <algorithm>
#include <cmath>

#include "core/math/simd.h"

namespace initlab {

// By bordering: with M the inverse factor so far, the next row of L is l = M aᵢ, and that of M is −lᵀM / Lᵢᵢ.
bool invertFactor(Matrix& a) {
  Row next(a.rows());
  for (Index i = 0; i < a.rows(); ++i) {
    double* row = rowData(a, i);
    double pivot = row[i];
    std::fill_n(next.data(), i, 0);
    for (Index j = 0; j < i; ++j) {
      const double entry = simd::dot(rowData(a, j), row, j + 1);
      simd::addScaled(next.data(), entry, rowData(a, j), j + 1);
      pivot -= entry * entry;
    }
    if (!(pivot > 0)) return false;
    row[i] = 1 / std::sqrt(pivot);
    for (Index j = 0; j < i; ++j) row[j] = -next[j] * row[i];
  }
  return true;
}

Matrix solveByInverseFactor(const Matrix& inverse, const Matrix& b) {
  Matrix x = Matrix::Zero(b.rows(), b.cols());
  for (Index j = 0; j < inverse.rows(); ++j) {
    const double* row = rowData(inverse, j);
    for (Index k = 0; k < b.rows(); ++k)
      simd::addScaled(rowData(x, k), simd::dot(row, rowData(b, k), j + 1), row, j + 1);
  }
  return x;
}

}  // namespace initlab
