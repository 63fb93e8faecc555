#include "core/math/padded.h"

#include <algorithm>

#include "core/math/internal/microkernel.h"

namespace initlab {

Matrix paddedToLanes(const Matrix& x, Index rows) {
  Matrix padded = Matrix::Zero(rows, roundUp(x.cols(), kLanes));
  for (Index i = 0; i < x.rows(); ++i) std::copy_n(rowData(x, i), x.cols(), rowData(padded, i));
  return padded;
}

void setUpperGram(Matrix& gram, const Matrix& x, RowList rows, bool isLowerTriangle) {
  const Index width = x.cols();
  for (Index start = 0; start < width; start += kLanes) {
    const double* panel = x.data() + start;
    double* to = gram.data() + start;
    for (Index j = 0; j < start + kLanes; j += 2) {
      const double* columns = x.data() + j;
      TwoLanes sums = kZeros;
      for (const int row : rows.subspan(isLowerTriangle ? start : 0)) {
        const double* u = columns + row * width;
        sums = addProducts(sums, u, u + 1, panel + row * width, 1);
      }
      sums.store(to + j * width, width);
    }
  }
}

void mirrorUpper(Matrix& square) {
  const Index size = square.cols();
  for (Index i = kLanes; i < size; i += 2) {
    double* row = rowData(square, i);
    const double* above = square.data() + i;
    for (Index j = 0; j < i / kLanes * kLanes; j += 2, above += 2 * size) {
      const simd::Pair first = simd::load(above);
      const simd::Pair second = simd::load(above + size);
      simd::store(row + j, simd::Pair{first[0], second[0]});
      simd::store(row + size + j, simd::Pair{first[1], second[1]});
    }
  }
}

void multiplyListedRows(const Matrix& vectors, RowList listed, const Matrix& padded, Matrix& product) {
  const Index count = std::ssize(listed);
  const Index length = vectors.cols();
  const Index width = padded.cols();
  for (Index k = 0; k < count; k += 2) {
    const Index next = std::min(k + 1, count - 1);
    for (Index j = 0; j < width; j += kLanes) {
      const TwoLanes sums = addProducts(kZeros, rowData(vectors, listed[k]), rowData(vectors, listed[next]),
                                        padded.data() + j, length, width);
      sums.first.store(rowData(product, k) + j);
      sums.second.store(rowData(product, next) + j);
    }
  }
}

void multiplyTwoVectors(const double* u, const double* v, const double* b, Index count, Index length,
                        Index stride, Matrix& product) {
  for (Index j = 0; j < length; j += kLanes)
    addProducts(kZeros, u, v, b + j, count, stride).store(product.data() + j, product.cols());
}

}  // namespace initlab
