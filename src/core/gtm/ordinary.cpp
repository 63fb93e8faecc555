// A log-density is a sum over a row's known features, so its mean grows with their number, and its spread
// with the square root.

#include "core/gtm/ordinary.h"

#include <algorithm>
#include <cmath>

#include "core/math/rows.h"

namespace initlab {
namespace {

// From the median to the least likely row that was held aside. A table of repeated rows would make it 0.
double tailLength(const Row& standings) {
  return std::max(standings[standings.size() / 2] - standings[0], 2.0);
}

}  // namespace

double Ordinary::standing(double logDensity, const Coverage& coverage) const {
  if (coverage.features == 0) return 0;
  return (logDensity + coverage.logScale - perFeature * coverage.features) / std::sqrt(coverage.share);
}

double Ordinary::typicality(double logDensity, const Coverage& coverage) const {
  const double value = standing(logDensity, coverage);
  const Index count = standings.size();
  const double each = 1 / static_cast<double>(count + 1);
  const Index below = std::lower_bound(standings.data(), standings.data() + count, value) - standings.data();
  // Past the last row held aside, the tail goes on falling at the rate that it fell from the median.
  if (below == 0) return each * std::exp((value - standings[0]) / tailLength(standings) * -std::log(each));
  if (below == count) return 1 - each;
  const double between = (value - standings[below - 1]) / (standings[below] - standings[below - 1]);
  return each * (static_cast<double>(below) + between);
}

double Ordinary::leastLogDensity(const Coverage& coverage) const {
  const double least = standings[0] - tailLength(standings) / 2;
  return least * std::sqrt(coverage.share) + perFeature * coverage.features - coverage.logScale;
}

Ordinary calibrate(const std::vector<double>& logDensities, const std::vector<Coverage>& coverages) {
  const Index count = std::ssize(coverages);
  Row perFeature(count);
  for (Index i = 0; i < count; ++i)
    perFeature[i] = (logDensities[i] + coverages[i].logScale) / coverages[i].features;
  Ordinary calibration{quantile(perFeature, 0.5), Row(count)};
  for (Index i = 0; i < count; ++i)
    calibration.standings[i] = calibration.standing(logDensities[i], coverages[i]);
  sortAscending(calibration.standings);
  return calibration;
}

}  // namespace initlab
