#include "core/network/normalization.h"

#include <cmath>

namespace initlab {
namespace {

// The weight of the newest batch in the running statistics. It is PyTorch's.
constexpr double kRunningShare = 0.1;

// The row numbers in a matrix of statistics, and in that of an affine map.
constexpr Index kMeans = 0;
constexpr Index kVariances = 1;
constexpr Index kGains = 0;
constexpr Index kBiases = 1;

double deviationOf(const Row& values) { return std::sqrt(varianceOfValues(values) + kNormEpsilon); }

Row standardizedValues(const Row& values) { return (values.array() - values.mean()) / deviationOf(values); }

Matrix standardizeEachRow(Matrix x) {
  for (Index i = 0; i < x.rows(); ++i) x.row(i) = standardizedValues(x.row(i));
  return x;
}

// ∂L/∂x = (g − mean(g) − x̂ mean(g x̂)) / deviation, where g = ∂L/∂x̂. Shifting or stretching a row does not
// change x̂, so g loses its parts along those two directions.
Matrix standardizeEachRowBackward(const Matrix& x, Matrix gradient) {
  for (Index i = 0; i < x.rows(); ++i) {
    const Row values = x.row(i);
    const Row standardized = standardizedValues(values);
    const double shift = gradient.row(i).mean();
    const double stretch = gradient.row(i).cwiseProduct(standardized).mean();
    gradient.row(i) =
        (gradient.row(i).array() - shift - stretch * standardized.array()) / deviationOf(values);
  }
  return gradient;
}

}  // namespace

double varianceOfValues(const Row& values) { return (values.array() - values.mean()).square().mean(); }

Matrix standardizeForward(Norm norm, const Matrix& x) {
  if (norm == Norm::kLayer) return standardizeEachRow(x);
  return standardizeEachRow(x.transpose()).transpose();
}

Matrix standardizeBackward(Norm norm, const Matrix& x, const Matrix& outputGradient) {
  if (norm == Norm::kLayer) return standardizeEachRowBackward(x, outputGradient);
  return standardizeEachRowBackward(x.transpose(), outputGradient.transpose()).transpose();
}

Matrix unitStatistics(const Matrix& x) {
  Matrix statistics(2, x.cols());
  for (Index unit = 0; unit < x.cols(); ++unit) {
    const Row values = x.col(unit);
    statistics(kMeans, unit) = values.mean();
    statistics(kVariances, unit) = varianceOfValues(values);
  }
  return statistics;
}

Matrix standardizeWith(const Matrix& statistics, Matrix x) {
  const Row deviations = (statistics.row(kVariances).array() + kNormEpsilon).sqrt();
  for (Index i = 0; i < x.rows(); ++i)
    x.row(i) = (x.row(i) - statistics.row(kMeans)).cwiseQuotient(deviations);
  return x;
}

void updateRunningStatistics(Matrix& statistics, const Matrix& batch) {
  const auto rows = static_cast<double>(batch.rows());
  Matrix newest = unitStatistics(batch);
  // Bessel's correction makes the batch's variance an unbiased estimate of the table's.
  newest.row(kVariances) *= rows / (rows - 1);
  statistics = (1 - kRunningShare) * statistics + kRunningShare * newest;
}

Matrix identityAffine(Index units) {
  Matrix affine = Matrix::Zero(2, units);
  affine.row(kGains).setOnes();
  return affine;
}

Matrix affineForward(const Matrix& affine, Matrix standardized) {
  for (Index i = 0; i < standardized.rows(); ++i) {
    standardized.row(i) = standardized.row(i).cwiseProduct(affine.row(kGains)) + affine.row(kBiases);
  }
  return standardized;
}

Matrix affineBackward(const Matrix& affine, Matrix outputGradient) {
  outputGradient.array().rowwise() *= affine.row(kGains).array();
  return outputGradient;
}

void addAffineGradient(Matrix& affineGradient, const Matrix& standardized, const Matrix& outputGradient) {
  affineGradient.row(kGains) += outputGradient.cwiseProduct(standardized).colwise().sum();
  affineGradient.row(kBiases) += outputGradient.colwise().sum();
}

}  // namespace initlab
