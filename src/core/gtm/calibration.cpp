#include "core/gtm/calibration.h"

#include <algorithm>
#include <cmath>

namespace initlab {
namespace {

// A table of repeated rows would give the scores' lower tail no length. Raising this floor makes the new rows
// of such a table more typical.
constexpr double kLeastTailLength = 2;
// An outlier scores below the least likely held-out row by this share of the tail's length. Raising it lets
// training learn rows that are further out.
constexpr double kOutlierMargin = 0.5;

// Gives the distance from the median score down to the least.
double tailLength(const Row& heldOutScores) {
  return std::max(heldOutScores[heldOutScores.size() / 2] - heldOutScores[0], kLeastTailLength);
}

bool lacks(const Coverage& coverage, Index feature) {
  return std::ranges::binary_search(coverage.gaps, feature);
}

// A score is a log-density less the centre, over the scale.
struct Standard {
  double centre;
  double scale;
};

Standard standardFor(const Coverage& coverage, const Calibration& calibration) {
  Standard standard{calibration.perFeature * coverage.features - coverage.logScale,
                    std::sqrt(coverage.share)};
  for (const MissingCategory& category : calibration.missingCategories) {
    if (!lacks(coverage, category.feature)) continue;
    standard.centre += category.shift;
    standard.scale *= category.scale;
  }
  return standard;
}

// Compares the rows that have the category, and something else, with themselves when it is hidden.
MissingCategory measure(const HiddenCategory& hidden, const HeldOutDensities& whole,
                        const Calibration& rule) {
  // The two sets of scores are made to agree at their median, and at this quantile, where thresholds are set.
  constexpr double kLowQuantile = 0.05;
  const auto& [logDensities, coverages] = hidden.densities;
  Row with(std::ssize(coverages));
  Row without(with.size());
  Index count = 0;
  double share = 0;
  for (size_t i = 0; i < coverages.size(); ++i) {
    if (lacks(whole.coverages[i], hidden.feature) || coverages[i].features == 0) continue;
    with[count] = rule.score(whole.logDensities[i], whole.coverages[i]);
    without[count] = rule.score(logDensities[i], coverages[i]);
    ++count;
    share += coverages[i].share;
  }
  if (count == 0) return {hidden.feature};
  const auto at = [&](const Row& scores, double level) { return quantile(scores.head(count), level); };
  const auto tailOf = [&](const Row& scores) {
    return std::max(at(scores, 0.5) - at(scores, kLowQuantile), kLeastTailLength);
  };
  const double scale = tailOf(without) / tailOf(with);
  const double shift = at(without, 0.5) - scale * at(with, 0.5);
  return {hidden.feature, shift * std::sqrt(share / static_cast<double>(count)), scale};
}

}  // namespace

double Calibration::score(double logDensity, const Coverage& coverage) const {
  const auto [centre, scale] = standardFor(coverage, *this);
  return (logDensity - centre) / scale;
}

double Calibration::typicality(double logDensity, const Coverage& coverage) const {
  if (coverage.features == 0) return 0;
  const double value = score(logDensity, coverage);
  const Index count = heldOutScores.size();
  const double perRow = 1 / static_cast<double>(count + 1);
  const Index below =
      std::lower_bound(heldOutScores.data(), heldOutScores.data() + count, value) - heldOutScores.data();
  // Past the last held-out row, the tail goes on falling at the rate that it fell from the median.
  if (below == 0)
    return perRow * std::exp((value - heldOutScores[0]) / tailLength(heldOutScores) * -std::log(perRow));
  if (below == count) return 1 - perRow;
  const double between =
      (value - heldOutScores[below - 1]) / (heldOutScores[below] - heldOutScores[below - 1]);
  return perRow * (static_cast<double>(below) + between);
}

double Calibration::outlierThreshold(const Coverage& coverage) const {
  const double least = heldOutScores[0] - kOutlierMargin * tailLength(heldOutScores);
  const auto [centre, scale] = standardFor(coverage, *this);
  return centre + least * scale;
}

Calibration calibrate(const HeldOutDensities& densities, const std::vector<HiddenCategory>& categories) {
  const auto& [logDensities, coverages] = densities;
  const Index count = std::ssize(coverages);
  Row perFeature(count);
  for (Index i = 0; i < count; ++i)
    perFeature[i] = (logDensities[i] + coverages[i].logScale) / coverages[i].features;
  const Calibration rule{quantile(perFeature, 0.5), Row(count)};
  Calibration calibration = rule;
  for (const HiddenCategory& category : categories)
    calibration.missingCategories.push_back(measure(category, densities, rule));
  for (Index i = 0; i < count; ++i)
    calibration.heldOutScores[i] = calibration.score(logDensities[i], coverages[i]);
  sortAscending(calibration.heldOutScores);
  return calibration;
}

}  // namespace initlab
