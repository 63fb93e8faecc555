#include "core/predictor/fit/calibrate.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/math/bisect.h"
#include "core/math/select.h"
#include "core/predictor/fit/fitted_inputs.h"

namespace initlab {
namespace {

// The share of the targets that intervals hold, which the manual states.
constexpr double kCoverage = 0.9;
// The tolerance of a root. A temperature or a value that is off by a thousandth is as good as exact.
constexpr double kRootTolerance = 1e-3;

// How far the largest error lies beyond the size of the next largest, with its sign.
double excessOfLargest(Row errors) {
  Index worst = 0;
  errors.cwiseAbs().maxCoeff(&worst);
  const double largest = errors[worst];
  errors[worst] = 0;
  return largest - std::copysign(errors.cwiseAbs().maxCoeff(), largest);
}

}  // namespace

// Temperature scaling (Guo and others, 2017). The temperature's logarithm has a standard normal prior, which
// holds it near 0 if the rows are few or all right.
ClassCalibration calibrateClasses(const Matrix& scores, const Row& labels, Index tableRows) {
  // Laplace's rule of succession: no n rows can show that a mistake is rarer than 1 in n + 2.
  const double smoothing = 1 / static_cast<double>(tableRows + 2);
  const auto lossAt = [&](double logTemperature) {
    const Matrix probabilities = ClassCalibration{std::exp(logTemperature), smoothing}.probabilities(scores);
    double loss = logTemperature * logTemperature / 2;
    for (Index i = 0; i < labels.size(); ++i)
      loss -= std::log(probabilities(i, static_cast<Index>(labels[i])));
    return loss;
  };
  // Any further out, the prior alone costs more than the whole loss at 0.
  const double furthest = std::sqrt(2 * lossAt(0));
  const double best = bisect(-furthest, furthest, kRootTolerance,
                             [&](double at) { return lossAt(at + kRootTolerance) - lossAt(at); });
  return {std::exp(best), smoothing};
}

// Values may pass the targets' range by one margin, and intervals may pass the values by another.
void fitLimits(NumberCalibration& number, const Row& targets) {
  const double lowest = targets.minCoeff();
  const double highest = targets.maxCoeff();
  const double margin = kRangeMargin * (highest - lowest);
  const double least = lowest >= 0 ? 0 : -HUGE_VAL;
  number.lowest = std::max(lowest - margin, least);
  number.highest = highest + margin;
  number.floor = std::max(number.lowest - margin, least);
  number.ceiling = number.highest + margin;
}

void fitSmearing(NumberCalibration& number, const Matrix& scores, const Row& targets) {
  const auto errorsWith = [&](double smearing) -> Row {
    number.smearing = smearing;
    return number.valuesOf(scores).transpose() - targets;
  };
  // The largest error counts as no more than the next, so that one mistyped target cannot move every value.
  const double excused = excessOfLargest(errorsWith(0));
  // A shift by the least residual leaves no value too high, and one by the greatest none too low.
  Row residuals(targets.size());
  for (Index i = 0; i < targets.size(); ++i)
    residuals[i] = (number.compress(targets[i]) - number.mean) / number.scale - scores(i, 0);
  number.smearing = bisect(residuals.minCoeff(), residuals.maxCoeff(), kRootTolerance,
                           [&](double at) { return errorsWith(at).sum() - excused; });
}

// Conformal prediction takes the score whose rank is ⌈0.9 (n + 1)⌉. Under nine rows have none, and give their
// largest.
double conformalQuantile(const std::vector<double>& nonconformities) {
  std::vector<double> scores = nonconformities;
  const auto rank = static_cast<Index>(std::ceil(kCoverage * static_cast<double>(scores.size() + 1)));
  return selectRank(std::span(scores), std::min<Index>(rank, std::ssize(scores)) - 1);
}

}  // namespace initlab
