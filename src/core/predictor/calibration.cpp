#include "core/predictor/calibration.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/math/gaussian.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

// A fit to the errors' sizes may reach zero, which no row's error does. Raising this floor makes the
// intervals more alike in width, and would change those of stored predictors.
constexpr double kLeastRelativeError = 0.2;

// The half-width of the interval that a row's gaps alone would give it, in transformed units.
double gapHalfWidth(const NumberForecast& forecast) {
  return kNormalQuantile95 * std::sqrt(forecast.gapVariance);
}

}  // namespace

Matrix ClassCalibration::probabilities(const Matrix& scores) const {
  const Index classes = std::max<Index>(scores.cols(), 2);
  // Of two classes that share a score, the first has 0.
  Matrix result = Matrix::Zero(scores.rows(), classes);
  result.rightCols(scores.cols()) = scores;
  const Eigen::VectorXd best = result.rowwise().maxCoeff();
  result = (result.colwise() - best) / temperature;
  simd::exponentiate(result.data(), result.size(), std::log(std::numeric_limits<double>::min()) + 1);
  const Eigen::ArrayXd totals = result.rowwise().sum();
  result = (1 - smoothing) * (result.array().colwise() / totals) + smoothing / static_cast<double>(classes);
  return result;
}

double NumberCalibration::compress(double value) const {
  return transform ? transform->compress(value) : value;
}

double NumberCalibration::release(double compressed) const {
  return transform ? transform->release(compressed) : compressed;
}

Matrix NumberCalibration::centresOf(const Matrix& scores) const {
  return (mean + scale * scores.array()).max(compress(lowest)).min(compress(highest) - scale * smearing);
}

Matrix NumberCalibration::valuesOf(const Matrix& scores) const {
  return centresOf(scores).unaryExpr(
      [&](double centre) { return keepSign(release(centre + scale * smearing)); });
}

double NumberCalibration::keepSign(double value) const { return lowest >= 0 ? std::max(value, 0.0) : value; }

// The network's error and the gaps' are independent, so their squares add.
Interval NumberCalibration::intervalOf(const NumberForecast& forecast) const {
  const double halfWidth = std::hypot(scale * quantile * forecast.relativeError, gapHalfWidth(forecast));
  const double lower = std::max(release(forecast.centre - halfWidth) - forecast.margin + forecast.trend,
                                floor + std::min(forecast.value - lowest, 0.0));
  const double upper = std::min(release(forecast.centre + halfWidth) + forecast.margin + forecast.trend,
                                ceiling + std::max(forecast.value - highest, 0.0));
  return {std::min(keepSign(lower), forecast.value), std::max(upper, forecast.value)};
}

double NumberCalibration::nonconformity(const NumberForecast& forecast, double actual) const {
  const double detrended = actual - forecast.trend;
  const double miss = std::max({compress(detrended - forecast.margin) - forecast.centre,
                                forecast.centre - compress(detrended + forecast.margin), 0.0});
  const double ofGaps = gapHalfWidth(forecast);
  const double unexplained = std::max(miss * miss - ofGaps * ofGaps, 0.0);
  return std::sqrt(unexplained) / (scale * forecast.relativeError);
}

double relativeErrorOf(double score) { return std::max(1 + score, kLeastRelativeError); }

}  // namespace initlab
