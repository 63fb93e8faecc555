#include "core/gtm/calibration.h"

#include <algorithm>
#include <cmath>

#include "core/math/rows.h"

namespace initlab {
namespace {

// A table of repeated rows would give the tail no length.
constexpr double kLeastTailLength = 2;
// An outlier scores below the least likely held-out row by this share of the tail's length.
constexpr double kOutlierMargin = 0.5;

// Gives the distance from the median score down to the least.
double tailLength(const Row& heldOutScores) {
  return std::max(heldOutScores[heldOutScores.size() / 2] - heldOutScores[0], kLeastTailLength);
}

}  // namespace

double Calibration::score(double logDensity, const Coverage& coverage) const {
  if (coverage.features == 0) return 0;
  return (logDensity + coverage.logScale - perFeature * coverage.features) / std::sqrt(coverage.share);
}

double Calibration::typicality(double logDensity, const Coverage& coverage) const {
  const double value = score(logDensity, coverage);
  const Index count = heldOutScores.size();
  const double each = 1 / static_cast<double>(count + 1);
  const Index below =
      std::lower_bound(heldOutScores.data(), heldOutScores.data() + count, value) - heldOutScores.data();
  // Past the last held-out row, the tail goes on falling at the rate that it fell from the median.
  if (below == 0)
    return each * std::exp((value - heldOutScores[0]) / tailLength(heldOutScores) * -std::log(each));
  if (below == count) return 1 - each;
  const double between =
      (value - heldOutScores[below - 1]) / (heldOutScores[below] - heldOutScores[below - 1]);
  return each * (static_cast<double>(below) + between);
}

double Calibration::outlierThreshold(const Coverage& coverage) const {
  const double least = heldOutScores[0] - kOutlierMargin * tailLength(heldOutScores);
  return least * std::sqrt(coverage.share) + perFeature * coverage.features - coverage.logScale;
}

Calibration calibrate(const std::vector<double>& logDensities, const std::vector<Coverage>& coverages) {
  const Index count = std::ssize(coverages);
  Row perFeature(count);
  for (Index i = 0; i < count; ++i)
    perFeature[i] = (logDensities[i] + coverages[i].logScale) / coverages[i].features;
  Calibration calibration{quantile(perFeature, 0.5), Row(count)};
  for (Index i = 0; i < count; ++i)
    calibration.heldOutScores[i] = calibration.score(logDensities[i], coverages[i]);
  sortAscending(calibration.heldOutScores);
  return calibration;
}

}  // namespace initlab
