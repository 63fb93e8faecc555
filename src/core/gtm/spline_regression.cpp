#include "core/gtm/spline_regression.h"

#include "core/gtm/spline_basis.h"
#include "core/math/distances.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

// Conjugate gradients take this many steps. The system is local and well conditioned, so raising it hardly
// changes a map, but a stored one would train differently.
constexpr int kIterations = 12;

SparseMatrix activationsAt(const SplineBasis& basis, Index centres, const Matrix& points) {
  SparseMatrix activations(centres);
  activations.reserve(points.rows() * kSplineTerms);
  for (Index i = 0; i < points.rows(); ++i) {
    const auto [support, factors] = basis.at(rowData(points, i));
    for (int k = 0; k < kSplineTerms; ++k) activations.add(support[k], factors[k]);
    activations.endRow();
  }
  return activations;
}

SparseMatrix adjacencyOf(const SplineBasis& basis, Index centres) {
  SparseMatrix adjacency(centres);
  // Each pair is listed once, in the order of its first centre.
  auto pair = basis.adjacentCentres().begin();
  for (int centre = 0; centre < centres; ++centre) {
    for (; pair != basis.adjacentCentres().end() && pair->first == centre; ++pair)
      adjacency.add(pair->second, 1);
    adjacency.endRow();
  }
  return adjacency.plusTransposed();
}

}  // namespace

SplineRegression::SplineRegression(const Sheet& sheet, const Matrix& points) {
  const SplineBasis basis(sheet);
  activations_ = activationsAt(basis, sheet.centres.rows(), points);
  transposed_ = activations_.transposed();
  adjacency_ = adjacencyOf(basis, sheet.centres.rows());
}

Matrix SplineRegression::times(const Matrix& weights) const {
  Matrix images = weights.bottomRows<1>().replicate(activations_.rows(), 1);
  activations_.addProductTo(images, weights);
  return images;
}

Matrix SplineRegression::transposeTimes(const Matrix& byPoint) const {
  Matrix sums = Matrix::Zero(transposed_.rows() + 1, byPoint.cols());
  transposed_.addProductTo(sums, byPoint);
  for (const auto row : byPoint.rowwise()) sums.bottomRows<1>() += row;
  return sums;
}

Row SplineRegression::localVariances(const Matrix& weights) const {
  Matrix means = Matrix::Zero(activations_.rows(), weights.cols());
  activations_.addProductTo(means, weights);
  Row variances = Row::Zero(means.rows());
  for (Index i = 0; i < means.rows(); ++i) {
    for (const auto& [centre, activation] : activations_.row(i))
      variances[i] += activation * squaredDistance(rowData(weights, centre), rowData(means, i), means.cols());
  }
  return variances;
}

SparseMatrix SplineRegression::penaltyMatrix(double ridge, double smoothing) const {
  SparseMatrix penalty(adjacency_.rows());
  for (int centre = 0; centre < adjacency_.rows(); ++centre) {
    const auto adjacent = adjacency_.row(centre);
    penalty.add(centre, ridge + smoothing * static_cast<double>(adjacent.size()));
    for (const SparseMatrix::Entry& other : adjacent) penalty.add(other.column, -smoothing);
    penalty.endRow();
  }
  return penalty;
}

// All the columns have one system, so they take the same steps.
void SplineRegression::improve(const Row& mass, double ridge, double smoothing, const Matrix& b,
                               Matrix& x) const {
  const SparseMatrix weighted = activations_.withScaledRows(mass);
  const SparseMatrix penalty = penaltyMatrix(ridge, smoothing);
  Matrix images(mass.size(), x.cols());
  Matrix product(x.rows(), x.cols());
  const auto multiplyBySystem = [&](const Matrix& weights) {
    images.setZero();
    weighted.addProductTo(images, weights);
    product.setZero();
    transposed_.addProductTo(product, images);
    penalty.addProductTo(product, weights);
  };

  // The preconditioner is the row sums of ΦᵀGΦ, with the penalty's diagonal for a centre that has all four
  // neighbours. The bias's inverse stays 0, and so does its step.
  const Matrix rowSums = transposeTimes(mass.transpose());
  Row inverses = Row::Zero(x.rows());
  for (Index m = 0; m < penalty.rows(); ++m) {
    const double diagonal = rowSums(m, 0) + ridge + 4 * smoothing;
    if (diagonal > 0) inverses[m] = 1 / diagonal;
  }

  multiplyBySystem(x);
  Matrix residual = b - product;
  Matrix direction = Matrix::Zero(x.rows(), x.cols());
  double lastError = 1;
  for (int iteration = 0; iteration < kIterations; ++iteration) {
    // The residual's squared length under the preconditioner.
    double error = 0;
    for (Index m = 0; m < x.rows(); ++m)
      error += inverses[m] * simd::dot(rowData(residual, m), rowData(residual, m), x.cols());
    direction = inverses.asDiagonal() * residual + error / lastError * direction;
    multiplyBySystem(direction);
    const double curvature = simd::dotCells(direction, product);
    if (!(curvature > 0 && error > 0)) return;
    x += error / curvature * direction;
    residual -= error / curvature * product;
    lastError = error;
  }
}

}  // namespace initlab
