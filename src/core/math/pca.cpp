// Principal components: the eigenpairs of XᵀX / (n − 1) for centred X. A wide table goes through X Xᵀ,
// which has the same eigenvalues, and whose eigenvector v gives the axis Xᵀv.

#include "core/math/pca.h"

#include <algorithm>
#include <cmath>

#include "core/errors.h"
#include "core/math/product.h"
#include "core/math/random.h"
#include "core/size_limits.h"

namespace initlab {
namespace {

// Subspace iteration carries this many more axes than are wanted, through this many passes over the table.
// Raising either brings the axes nearer to the exact ones, in linear time.
constexpr Index kOversampling = 8;
constexpr int kSubspacePasses = 3;

// Rows are centred a block at a time, so a long table is never copied.
Spectrum axesOfLongTable(const Matrix& x, const Scaling& scaling, Index count) {
  Matrix scatter = Matrix::Zero(x.cols(), x.cols());
  for (Index start = 0; start < x.rows(); start += kRowsInCache) {
    addGram(scatter, scaling.applied(x.middleRows(start, std::min(kRowsInCache, x.rows() - start))));
  }
  return leadingEigenpairs(scatter, count);
}

Spectrum axesOfWideTable(const Matrix& x, const Scaling& scaling, Index count) {
  const Matrix centred = scaling.applied(x);
  Matrix gram = Matrix::Zero(x.rows(), x.rows());
  for (Index start = 0; start < x.cols(); start += kRowsInCache) {
    addGram(gram, Matrix(centred.middleCols(start, std::min(kRowsInCache, x.cols() - start)).transpose()));
  }
  const Spectrum dual = leadingEigenpairs(gram, count);
  return {dual.values, orthonormalRows(multiply(dual.vectors, centred))};
}

// Makes each axis's entry of largest magnitude positive. Ties, as of two standardised columns, go to the
// first.
void fixSigns(Matrix& axes) {
  constexpr double kTie = 1e-8;
  for (auto axis : axes.rowwise()) {
    const double largest = axis.lpNorm<Eigen::Infinity>();
    Index deciding = 0;
    while (std::abs(axis[deciding]) < largest - kTie) ++deciding;
    if (axis[deciding] < 0) axis *= -1;
  }
}

}  // namespace

Index rankOf(const Spectrum& axes) {
  // An eigenvalue of 0 comes out as up to about this share of the largest.
  constexpr double kRounding = 1e-12;
  return (axes.values.array() > kRounding * axes.values[0]).count();
}

void checkSizeForAxes(Index rows, Index cols) {
  if (rows < cols) checkCells("a table that is wider than it is long", rows, cols, kMaxWorkingCells);
  if (std::min(rows, cols) > kMaxShorterSide) {
    failTable(ErrorCode::kTooLarge, "is ", rows, " × ", cols, "; the limit for its shorter side is ",
              kMaxShorterSide);
  }
}

Spectrum principalAxes(const Matrix& x, const Scaling& scaling, Index count) {
  Spectrum axes = (x.rows() >= x.cols() ? axesOfLongTable : axesOfWideTable)(x, scaling, count);
  axes.values /= static_cast<double>(x.rows() - 1);
  fixSigns(axes.vectors);
  return axes;
}

// This is subspace iteration on a random block (Halko, Martinsson and Tropp, 2011).
Matrix approximateAxes(const Matrix& x, Index count) {
  Matrix scores(x.rows(), std::min({count + kOversampling, x.rows(), x.cols()}));
  Random random(0);
  for (Index i = 0; i < scores.size(); ++i) scores.data()[i] = random.uniform() - 0.5;

  Matrix basis;
  for (int pass = 0; pass < kSubspacePasses; ++pass) {
    basis = orthonormalRows(multiplyTransposed(scores, x));
    scores = dotRows(x, basis);
  }
  Matrix axes = multiply(leadingEigenpairs(multiplyTransposed(scores, scores), count).vectors, basis);
  fixSigns(axes);
  return axes;
}

double checkedTotalVariance(const Matrix& x, const Row& deviation) {
  if (deviation.maxCoeff() == 0) {
    failTable(ErrorCode::kTooFewRows, "needs at least 2 distinct rows, but ",
              x.rows() == 1 ? "it has only 1 row" : join("its ", x.rows(), " rows are identical"));
  }
  if (deviation.maxCoeff() < kMinSpread) {
    failTable(
        ErrorCode::kOutOfRange,
        "has no column whose standard deviation reaches the limit of 1e-140; rescale it, or set standardize: "
        "true");
  }
  return deviation.squaredNorm();
}

}  // namespace initlab
