#include "core/gtm/reduction.h"

#include <algorithm>
#include <cmath>

#include "core/math/product.h"
#include "core/math/simd.h"
#include "core/table/cells.h"
#include "core/table/encoder.h"

namespace initlab {
namespace {

// A row's gaps are filled from its coordinates this many times. Raising it by one shrinks the error by about
// the row's share of gaps.
constexpr int kRefills = 4;

}  // namespace

Matrix Reduction::coordinates(const MatrixView& encoded) const { return dotRows(encoded, axes); }

// With the gaps at 0 a row has the coordinates k. Each refill takes z to k + Σ (lⱼ · z) lⱼ, over the loadings
// of the gaps.
Matrix Reduction::roughCoordinates(const Matrix& encoded) const {
  if (!hasGaps(encoded)) return coordinates(encoded);
  Matrix filled = encoded;
  fillGaps(filled, Row::Zero(filled.cols()));
  Matrix result = coordinates(filled);
  const Matrix loadings = axes.transpose();
  Row known;
  Row last;
  for (Index i = 0; i < encoded.rows(); ++i) {
    known = result.row(i);
    for (int refill = 0; refill < kRefills; ++refill) {
      last = result.row(i);
      result.row(i) = known;
      for (Index j = 0; j < encoded.cols(); ++j) {
        if (!std::isnan(encoded(i, j))) continue;
        const double* loading = rowData(loadings, j);
        const double cell = simd::dot(loading, last.data(), last.size());
        simd::addScaled(rowData(result, i), cell, loading, last.size());
      }
    }
  }
  return result;
}

double Reduction::varianceLeftOut(const Matrix& encoded) const {
  const Matrix restored = multiply(roughCoordinates(encoded), axes);
  double squares = 0;
  double directions = 0;
  for (Index i = 0; i < encoded.rows(); ++i) {
    Index known = 0;
    for (Index j = 0; j < encoded.cols(); ++j) {
      const double lost = encoded(i, j) - restored(i, j);
      if (std::isnan(lost)) continue;
      squares += lost * lost;
      ++known;
    }
    directions += static_cast<double>(std::max<Index>(known - axes.rows(), 1));
  }
  return squares / directions;
}

}  // namespace initlab
