#include "core/gtm/spline_regression.h"

#include <algorithm>
#include <utility>

#include "core/math/distances.h"
#include "core/math/product.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

// The system is local and well conditioned, so more iterations than this hardly change a map.
constexpr int kIterations = 12;

}  // namespace

SplineRegression::SplineRegression(const Sheet& sheet, const Matrix& points)
    : centres_(sheet.centres.rows()), basis_(sheet), terms_(points.rows()) {
  for (Index i = 0; i < points.rows(); ++i) terms_[i] = basis_.at(rowData(points, i));
}

Matrix SplineRegression::times(const Matrix& weights) const {
  Matrix images(std::ssize(terms_), weights.cols());
  for (Index i = 0; i < images.rows(); ++i) {
    std::copy_n(rowData(weights, centres_), images.cols(), rowData(images, i));
    terms_[i].addTo(rowData(images, i), weights);
  }
  return images;
}

Matrix SplineRegression::transposeTimes(const Matrix& byPoint) const {
  Matrix sums = Matrix::Zero(centres_ + 1, byPoint.cols());
  for (Index i = 0; i < byPoint.rows(); ++i) {
    terms_[i].spread(1, rowData(byPoint, i), sums);
    simd::addScaled(rowData(sums, centres_), 1, rowData(byPoint, i), sums.cols());
  }
  return sums;
}

Row SplineRegression::localVariances(const Matrix& weights) const {
  Row variances = Row::Zero(std::ssize(terms_));
  Row mean;
  for (Index i = 0; i < variances.size(); ++i) {
    const auto& [support, factors] = terms_[i];
    mean.setZero(weights.cols());
    terms_[i].addTo(mean.data(), weights);
    for (int k = 0; k < kSplineReach; ++k)
      variances[i] += factors[k] * squaredDistance(rowData(weights, support[k]), mean.data(), mean.size());
  }
  return variances;
}

void SplineRegression::applySystem(const Row& mass, double ridge, double smoothing, const Matrix& x,
                                   Matrix& product) const {
  const Index cols = x.cols();
  product.setZero(x.rows(), cols);
  simd::addScaled(product.data(), ridge, x.data(), x.size());
  Row values(cols);
  for (Index i = 0; i < mass.size(); ++i) {
    std::fill_n(values.data(), cols, 0);
    terms_[i].addTo(values.data(), x);
    terms_[i].spread(mass[i], values.data(), product);
  }
  for (const auto& [a, b] : basis_.adjacentCentres()) {
    std::fill_n(values.data(), cols, 0);
    simd::addDifference(values.data(), rowData(x, a), rowData(x, b), cols);
    simd::addScaled(rowData(product, a), smoothing, values.data(), cols);
    simd::addScaled(rowData(product, b), -smoothing, values.data(), cols);
  }
}

// All the columns have one system, so they take the same steps. The preconditioner is the lumped diagonal.
void SplineRegression::improve(const Row& mass, double ridge, double smoothing, const Matrix& b,
                               Matrix& x) const {
  constexpr double kAdjacentSites = 4;
  const Matrix lumped = transposeTimes(mass.transpose());
  // The bias's entry stays 0, and so does its step.
  Row inverses = Row::Zero(centres_ + 1);
  for (Index m = 0; m < centres_; ++m) {
    const double diagonal = lumped(m, 0) + ridge + kAdjacentSites * smoothing;
    if (diagonal > 0) inverses[m] = 1 / diagonal;
  }

  Matrix product;
  applySystem(mass, ridge, smoothing, x, product);
  Matrix residual = b - product;
  Matrix direction = scaledRows(residual, inverses);
  double size = simd::dotCells(residual, direction);
  for (int iteration = 0; iteration < kIterations; ++iteration) {
    applySystem(mass, ridge, smoothing, direction, product);
    const double curvature = simd::dotCells(direction, product);
    if (!(curvature > 0 && size > 0)) return;
    simd::addScaled(x.data(), size / curvature, direction.data(), x.size());
    simd::addScaled(residual.data(), -size / curvature, product.data(), x.size());
    product = scaledRows(residual, inverses);
    const double last = std::exchange(size, simd::dotCells(residual, product));
    simd::addScaled(product.data(), size / last, direction.data(), x.size());
    direction.swap(product);
  }
}

}  // namespace initlab
