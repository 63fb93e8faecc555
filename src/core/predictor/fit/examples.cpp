#include "core/predictor/fit/examples.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "core/network/layers.h"

namespace initlab {
namespace {

// A row that is fitted perfectly keeps this much, so that no product with it is subnormal and slow.
constexpr double kLeastCurvature = 1e-6;

}  // namespace

Examples::Examples(const Matrix& x, Row rowTargets, Index classCount)
    : features(x.cols()), classes(classCount), targets(std::move(rowTargets)), strips(blocks() * features) {
  for (Index i = 0; i < targets.size(); ++i) {
    const double* row = rowData(x, i);
    Strip* own = &strips[i / kStripSize * features];
    for (Index j = 0; j < features; ++j) own[j][i % kStripSize] = static_cast<float>(row[j]);
  }
}

Examples Examples::pick(RowList rows) const {
  Examples picked(Matrix(0, features), {}, classes);
  picked.targets.resize(std::ssize(rows));
  picked.strips.resize(picked.blocks() * features);
  for (Index at = 0; at < picked.rows(); ++at) {
    picked.targets[at] = targets[rows[at]];
    Strip* own = &picked.strips[at / kStripSize * features];
    for (Index j = 0; j < features; ++j) own[j][at % kStripSize] = cell(rows[at], j);
  }
  return picked;
}

void Examples::reverse(Index block, Index feature) {
  std::ranges::reverse(std::span(strips[block * features + feature]).first(rowsIn(block)));
}

double Examples::loss(const Matrix& scores, Matrix& residuals) const {
  residuals.resize(scores.rows(), scores.cols());
  double sum = 0;
  for (Index i = 0; i < scores.rows(); ++i) {
    double* residual = rowData(residuals, i);
    if (classes > 0) {
      sum += crossEntropy(rowData(scores, i), scores.cols(), static_cast<int>(targets.data()[i]), residual);
    } else {
      *residual = scores.data()[i] - targets.data()[i];
      sum += *residual * *residual / 2;
    }
  }
  return sum;
}

double Examples::designEffect(const Matrix& residuals) const {
  if (duplicates.empty()) return 1;
  Matrix sums = Matrix::Zero(std::ranges::max(duplicates) + 1, residuals.cols());
  for (Index i = 0; i < rows(); ++i) sums.row(duplicates[i]) += residuals.row(i);
  const double together = sums.squaredNorm();
  const double apart = residuals.squaredNorm();
  return together > apart ? together / apart : 1;
}

// A residual is p or p − 1, and either gives p (1 − p).
double Examples::curvature(const Matrix& residuals, Index row) const {
  if (classes == 0) return 1;
  double sum = 0;
  for (Index k = 0; k < residuals.cols(); ++k) {
    const double size = std::abs(rowData(residuals, row)[k]);
    sum += size * (1 - size);
  }
  return std::max(sum / static_cast<double>(classes - 1), kLeastCurvature);
}

// For a softmax, that is the variance of each row's change under the row's probabilities.
double Examples::curvatureAlong(const Matrix& residuals, const Matrix& change) const {
  double sum = 0;
  for (Index i = 0; i < rows(); ++i) {
    if (outputs() == 1) {
      sum += curvature(residuals, i) * change(i, 0) * change(i, 0);
      continue;
    }
    // The residuals are the probabilities of the wrong classes, and the right class is taken as the origin.
    const auto relative = change.row(i).array() - change(i, static_cast<Index>(targets[i]));
    const double mean = (residuals.row(i).array() * relative).sum();
    sum += (residuals.row(i).array() * relative.square()).sum() - mean * mean;
  }
  return sum;
}

}  // namespace initlab
