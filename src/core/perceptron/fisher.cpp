// Fisher (1936): S = Σ (x − μ_class)(x − μ_class)ᵀ / (n − classes). It is inverted through its principal
// axes, so a wide table never forms a d × d matrix.

#include "core/perceptron/fisher.h"

#include <algorithm>

#include "core/math/pca.h"
#include "core/math/product.h"

namespace initlab {
namespace {

// Columns are scaled to unit variance first, so this floor does not depend on their units. It is far
// enough above rounding that noise along a direction with no variance gets no say.
constexpr double kVarianceFloor = 1e-9;
// A deviation inside the classes that is under this share of that between them is only rounding.
constexpr double kRoundingShare = 1e-12;

}  // namespace

PooledCovariance::PooledCovariance(const Matrix& x, const Labels& labels, const Matrix& centroids) {
  checkSizeForAxes(x.rows(), x.cols());
  Matrix residuals = x;
  for (Index i = 0; i < x.rows(); ++i) residuals.row(i) -= centroids.row(labels[i]);

  // A column that does not vary inside the classes is scaled by its deviation between them.
  ColumnSummary within = summarizeColumns(residuals);
  const Row between = summarizeColumns(centroids).deviation;
  within.deviation =
      (within.deviation.array() > kRoundingShare * between.array()).select(within.deviation, between);
  const Scaling scaling(within, true);
  scale_ = scaling.scale;

  spectrum_ = principalAxes(residuals, scaling, std::min(x.rows(), x.cols()));
  const Index degreesOfFreedom = std::max<Index>(x.rows() - centroids.rows(), 1);
  spectrum_.values *= static_cast<double>(x.rows() - 1) / static_cast<double>(degreesOfFreedom);
}

// With the axes as the rows of U, S⁻¹v = Uᵀ diag(1/λ) U v, in the scaled units.
Matrix PooledCovariance::solve(const Matrix& directions) const {
  const Matrix& axes = spectrum_.vectors;
  const Matrix scaled = directions.array().rowwise() / scale_.array();
  const Matrix along = dotRows(scaled, axes);
  const Row variances = spectrum_.values.cwiseMax(kVarianceFloor);
  Matrix solved = multiply(Matrix(along.array().rowwise() / variances.array()), axes);
  // A wide table leaves directions that no axis covers. Their variance is the floor too.
  if (axes.rows() < axes.cols()) solved += (scaled - multiply(along, axes)) / kVarianceFloor;
  return solved.array().rowwise() / scale_.array();
}

bool PooledCovariance::isSingular() const { return spectrum_.values.minCoeff() < kVarianceFloor; }

}  // namespace initlab
