// The axes come from subspace iteration on a random block (Halko, Martinsson and Tropp, 2011), at a cost that
// is linear in both sides of the table.

#include "core/gtm/reduction.h"

#include <algorithm>
#include <cmath>

#include "core/math/linear_algebra.h"
#include "core/math/pca.h"
#include "core/math/product.h"
#include "core/math/random.h"
#include "core/math/simd.h"
#include "core/table/cells.h"
#include "core/table/encoder.h"

namespace initlab {
namespace {

// With these, the axes hold within 1% of the variance that the exact ones would.
constexpr Index kSpareAxes = 8;
constexpr int kPasses = 3;
// Each shrinks the error by about the row's share of gaps.
constexpr int kRefills = 4;

}  // namespace

Matrix Reduction::coordinates(const MatrixView& encoded) const { return dotRows(encoded, axes); }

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
        simd::addScaled(rowData(result, i), simd::dot(loading, last.data(), last.size()), loading,
                        last.size());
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

Matrix leadingAxes(Matrix encoded, Index count) {
  fillGaps(encoded, Row::Zero(encoded.cols()));
  Matrix scores(encoded.rows(), std::min({count + kSpareAxes, encoded.rows(), encoded.cols()}));
  Random random(0);
  for (Index i = 0; i < scores.size(); ++i) scores.data()[i] = random.uniform() - 0.5;

  Reduction block;
  for (int pass = 0; pass < kPasses; ++pass) {
    block.axes = orthonormalRows(multiplyTransposed(scores, encoded));
    scores = block.coordinates(encoded);
  }
  Matrix axes = multiply(leadingEigenpairs(multiplyTransposed(scores, scores), count).vectors, block.axes);
  fixSigns(axes);
  return axes;
}

}  // namespace initlab
