#include "core/predictor/calibration.h"

#include <algorithm>
#include <cmath>

#include "core/math/rows.h"

namespace initlab {
namespace {

constexpr double kCoverage = 0.9;
// A linear fit to errors may reach zero, which no row's error does.
constexpr double kLeastSpread = 0.2;
// Temperatures from e⁻² to e² are tried.
constexpr int kTemperatureSteps = 25;
constexpr double kLogTemperatureStep = 0.08;
// A prior on the temperature's logarithm, which holds it near 1 if the rows are few or all right.
constexpr double kTemperaturePenalty = 2;

}  // namespace

Matrix ClassCalibration::probabilities(const Matrix& scores) const {
  const Index classes = std::max<Index>(scores.cols(), 2);
  Matrix result = Matrix::Zero(scores.rows(), classes);
  for (Index i = 0; i < scores.rows(); ++i) {
    double* row = rowData(result, i);
    std::copy_n(rowData(scores, i), scores.cols(), row + classes - scores.cols());
    const double highest = *std::max_element(row, row + classes);
    double total = 0;
    for (Index k = 0; k < classes; ++k) total += row[k] = std::exp((row[k] - highest) / temperature);
    for (Index k = 0; k < classes; ++k)
      row[k] = (1 - smoothing) * row[k] / total + smoothing / static_cast<double>(classes);
  }
  return result;
}

ClassCalibration calibrateClasses(const Matrix& scores, const Row& labels) {
  // No n rows can show that a mistake is rarer than about 1 in n.
  ClassCalibration tried{1, 1 / static_cast<double>(labels.size() + 2)};
  ClassCalibration best = tried;
  double least = HUGE_VAL;
  for (int step = -kTemperatureSteps; step <= kTemperatureSteps; ++step) {
    const double logarithm = step * kLogTemperatureStep;
    tried.temperature = std::exp(logarithm);
    const Matrix probabilities = tried.probabilities(scores);
    double loss = kTemperaturePenalty * logarithm * logarithm;
    for (Index i = 0; i < labels.size(); ++i)
      loss -= std::log(probabilities(i, static_cast<Index>(labels[i])));
    if (loss < least) {
      least = loss;
      best = tried;
    }
  }
  return best;
}

double NumberCalibration::valueOf(double score, double offset) const {
  const Transform tails = transform.value_or(Transform{-HUGE_VAL, HUGE_VAL, 1});
  const double centre = std::min(std::max(mean + scale * score, tails.compress(lowest)),
                                 tails.compress(highest) - scale * lift);
  const double value = tails.release(centre + scale * offset);
  // A target that is never negative, such as a count, gets no negative bound.
  return lowest >= 0 ? std::max(value, 0.0) : value;
}

// Duan's smearing (1983), as a ratio of sums. It is at most what normal errors would call for, so that one
// wild target cannot move every prediction.
void NumberCalibration::fitLift(const Row& targets, const Matrix& residuals) {
  if (!transform || !transform->softness || transform->low != transform->high) return;
  double actual = 0;
  double fitted = 0;
  double squares = 0;
  for (Index i = 0; i < targets.size(); ++i) {
    const double residual = residuals(i, 0);
    actual += transform->slope(mean + scale * targets[i]);
    fitted += transform->slope(mean + scale * (targets[i] + residual));
    squares += residual * residual;
  }
  const double softness = *transform->softness / scale;
  const double variance = squares / static_cast<double>(targets.size());
  lift = std::min(softness * std::log(std::max(actual / fitted, 1.0)), variance / (2 * softness));
}

double relativeSpread(double score) { return std::max(1 + score, kLeastSpread); }

// Split conformal prediction takes the error whose rank is ⌈0.9 (n + 1)⌉.
double conformalReach(const Row& errors) {
  Row sorted = errors;
  sortAscending(sorted);
  const auto rank = static_cast<Index>(std::ceil(kCoverage * static_cast<double>(errors.size() + 1)));
  return sorted[std::min(rank, errors.size()) - 1];
}

}  // namespace initlab
