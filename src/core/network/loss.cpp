#include "core/network/loss.h"

#include <algorithm>
#include <cmath>

#include "core/network/activation.h"

namespace initlab {
namespace {

// log(1 + eᶻ), in a form that cannot overflow.
double softplus(double z) { return std::max(z, 0.0) + std::log1p(std::exp(-std::abs(z))); }

}  // namespace

double crossEntropy(const double* scores, Index units, int label, double* gradient) {
  if (units == 1) {
    // The truth has probability σ(−z), where z is the log odds of the other class. So the loss is log(1 +
    // eᶻ).
    const double sign = label == 1 ? -1 : 1;
    const double logOddsOfError = sign * scores[0];
    gradient[0] = sign * sigmoid(logOddsOfError);
    return softplus(logOddsOfError);
  }
  // The loss is log Σ exp(score) − the true class's score.
  // Subtracting the highest score leaves the softmax as it is, and keeps the exponentials finite.
  const double highest = *std::max_element(scores, scores + units);
  double total = 0;
  for (Index unit = 0; unit < units; ++unit) {
    gradient[unit] = std::exp(scores[unit] - highest);
    total += gradient[unit];
  }
  for (Index unit = 0; unit < units; ++unit) gradient[unit] /= total;
  gradient[label] -= 1;
  return std::log(total) + (highest - scores[label]);
}

CrossEntropy crossEntropy(const Matrix& scores, const Indices& labels) {
  CrossEntropy loss{0, Matrix(scores.rows(), scores.cols())};
  for (Index i = 0; i < scores.rows(); ++i) {
    loss.sum += crossEntropy(rowData(scores, i), scores.cols(), labels[i], rowData(loss.gradient, i));
  }
  return loss;
}

int likeliestClass(const Matrix& scores, Index row) {
  const double* cells = rowData(scores, row);
  if (scores.cols() == 1) return cells[0] > 0 ? 1 : 0;
  return static_cast<int>(std::max_element(cells, cells + scores.cols()) - cells);
}

Row sharesOfClasses(const Indices& labels) {
  Row counts = Row::Zero(labels.maxCoeff() + 1);
  for (const int label : labels) ++counts[label];
  return counts / static_cast<double>(labels.size());
}

}  // namespace initlab
