#include "core/math/padded.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/math/internal/microkernel.h"

namespace initlab {
namespace {

// Gives the Cholesky factor's rows j and j + 1, in the eight columns from `start`, before each is divided by
// its pivot and before the first is taken out of the second. The rows above them must be factored.
TwoLanes withoutRowsAbove(const Matrix& a, Index j, Index start) {
  const Index size = a.cols();
  const double* top = a.data();
  return TwoLanes::load(rowData(a, j) + start, size) -
         addProducts(kZeros, top + j, top + j + 1, top + start, j, size, size);
}

// Divides eight cells of row j by that row's pivot, and stores them. The diagonal block has the pivot itself.
Lanes storeFactorRow(Matrix& a, Index j, Index start, const Lanes& rest) {
  double* cells = rowData(a, j) + start;
  const bool isOnDiagonal = j >= start;
  rest.store(cells);
  const double pivot = isOnDiagonal ? std::sqrt(a(j, j)) : a(j, j);
  const Lanes divided = rest * Lanes::all(1 / pivot);
  divided.store(cells);
  return divided;
}

// Sets `inverse` to the lower triangle R⁻ᵀ, by forward substitution on the identity, two rows at a time.
void invertFactor(const Matrix& factor, Matrix& inverse) {
  const Index size = factor.cols();
  inverse.setZero(size, size);
  inverse.diagonal().setOnes();
  for (Index i = 0; i < size; i += 2) {
    const Lanes firstScale = Lanes::all(1 / factor(i, i));
    const Lanes secondScale = Lanes::all(1 / factor(i + 1, i + 1));
    for (Index start = 0; start <= i; start += kLanes) {
      const double* column = rowData(factor, start) + i;
      double* cells = rowData(inverse, i) + start;
      TwoLanes rest =
          TwoLanes::load(cells, size) -
          addProducts(kZeros, column, column + 1, rowData(inverse, start) + start, i - start, size, size);
      rest.first = rest.first * firstScale;
      rest.second = (rest.second - Lanes::all(factor(i, i + 1)) * rest.first) * secondScale;
      rest.store(cells, size);
    }
  }
}

// Does what setUpperGram does for all the rows of a lower triangle, whose zeros it skips.
void setUpperGramOfTriangle(Matrix& gram, const Matrix& lower) {
  const Index size = lower.cols();
  for (Index start = 0; start < size; start += kLanes) {
    const double* rows = rowData(lower, start);
    for (Index j = 0; j < start + kLanes; j += 2) {
      addProducts(kZeros, rows + j, rows + j + 1, rows + start, size - start, size, size)
          .store(rowData(gram, j) + start, size);
    }
  }
}

// One logarithm serves the whole diagonal, as the product's exponent is kept apart, where it cannot overflow.
double logOfDiagonalProduct(const Matrix& a) {
  double fraction = 1;
  int exponents = 0;
  for (Index i = 0; i < a.rows(); ++i) {
    int exponent = 0;
    fraction = std::frexp(fraction * a(i, i), &exponent);
    exponents += exponent;
  }
  return std::log(fraction) + exponents * std::numbers::ln2;
}

}  // namespace

Matrix paddedToLanes(const Matrix& x) {
  Matrix padded = Matrix::Zero(x.rows(), roundUp(x.cols(), kLanes));
  padded.leftCols(x.cols()) = x;
  return padded;
}

void setUpperGram(Matrix& gram, const Matrix& x, RowList rows) {
  const Index width = x.cols();
  for (Index start = 0; start < width; start += kLanes) {
    const double* panel = x.data() + start;
    double* to = gram.data() + start;
    for (Index j = 0; j < start + kLanes; j += 2) {
      const double* columns = x.data() + j;
      TwoLanes sums = kZeros;
      for (const int row : rows) {
        const double* u = columns + row * width;
        sums = addProducts(sums, u, u + 1, panel + row * width, 1);
      }
      sums.store(to + j * width, width);
    }
  }
}

// The columns are factored eight at a time, and their rows two at a time, as the microkernel takes them.
bool factorPadded(Matrix& a) {
  for (Index start = 0; start < a.cols(); start += kLanes) {
    for (Index j = 0; j < start + kLanes; j += 2) {
      const TwoLanes rest = withoutRowsAbove(a, j, start);
      const Lanes first = storeFactorRow(a, j, start, rest.first);
      storeFactorRow(a, j + 1, start, rest.second - Lanes::all(a(j, j + 1)) * first);
    }
  }
  return (a.diagonal().array() > 0).all();
}

std::optional<double> invertPadded(Matrix& a, Matrix& scratch) {
  if (!factorPadded(a)) return std::nullopt;
  const double logDeterminant = 2 * logOfDiagonalProduct(a);
  invertFactor(a, scratch);
  setUpperGramOfTriangle(a, scratch);
  mirrorUpper(a);
  return logDeterminant;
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
