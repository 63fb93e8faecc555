#include "core/table/infer/tails.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace initlab {
namespace {

// With fewer values, none can be called unusual.
constexpr double kFewestValues = 10;
// A normal column has skewness 0 and kurtosis 3. One of three equal classes, however far from the others,
// gives a skewness of at most 0.71.
constexpr double kMostSkewness = 0.75;
constexpr double kMostKurtosis = 6;

// The bulk is the middle nine tenths of a column. For a normal column it is 3.3 deviations wide.
constexpr double kOutsideBulk = 0.05;
// An outlier lies this many half-widths outside the bulk. The half-width is that of the longer side, from the
// median, which allows for a mild skew. In a normal column, outliers begin 8 deviations from the mean.
constexpr double kOutlierDistance = 4;
// How far outside the bulk the transform begins, and its softness, in widths of the bulk. In a normal column
// it begins at 3.3 deviations, and takes a million of them to 9.
constexpr double kTransformDistance = 0.5;
constexpr double kOutlierSoftness = 1.0 / 8;

// A column is skewed if its bulk is this many times as long on one side of the median as on the other. Cells
// at the lowest value are not counted, or any pixel that is mostly dark would be.
constexpr double kSkewedSideRatio = 1.5;
// The logarithm starts where a hundredth of the values lie below, so that a stray low value does not blunt
// it. Its softness is the span of the lowest tenth of the values above that. For counts, it is log(1 + x).
constexpr double kBelowOrigin = 0.01;
constexpr double kWithinSoftness = 0.1;
// A logarithm is worth its distortion only if the values, less a hundredth at each end, span this many times
// its softness. A log-normal column does from a deviation of about 2/3, and two normal clusters 16 deviations
// apart.
constexpr double kLeastLogSpan = 20;
// Normal clusters have no floor. A column that piles up on its lowest value, as counts do, needs less.
constexpr double kLeastLogSpanAboveFloor = 5;

struct Bulk {
  double low;
  double high;
};

// Cells that equal the median are not counted, so a column that is mostly zero is measured by its other
// values. The highest value is never in the bulk, as it may be a code that fills much of the column.
Bulk bulkOf(SortedValues values) {
  const double median = valueAtShare(values, 0.5);
  const size_t below = valuesBelow(values, median).size();
  const size_t ties = valuesWithin(values, median, median).size();
  const size_t others = values.size() - ties;
  const auto otherAt = [&](size_t rank) { return values[rank < below ? rank : rank + ties]; };
  const auto trimmed = static_cast<size_t>(std::ceil(kOutsideBulk * static_cast<double>(others - 1)));
  const double secondHighest = valuesBelow(values, values.back()).back();
  const double high = std::min(otherAt(others - 1 - trimmed), secondHighest);
  return {std::min(otherAt(trimmed), median), std::max(high, median)};
}

std::optional<Transform> logarithmIfSkewedUp(SortedValues values) {
  const std::optional<Transform> logarithm = logarithmFor(values);
  if (!logarithm) return std::nullopt;
  const SortedValues above = valuesAbove(values, logarithm->low);
  const double median = valueAtShare(above, 0.5);
  const double lowerSide = median - valueAtShare(above, kOutsideBulk);
  const double upperSide = valueAtShare(above, 1 - kOutsideBulk) - median;
  const bool hasFloor = valueAtShare(values, kWithinSoftness) == logarithm->low;
  const double span = valueAtShare(values, 1 - kBelowOrigin) - logarithm->low;
  const double leastSpan = (hasFloor ? kLeastLogSpanAboveFloor : kLeastLogSpan) * logarithm->softness;
  const bool isSkewed =
      clearlyExceeds(upperSide, kSkewedSideRatio * lowerSide) && clearlyExceeds(span, leastSpan);
  return isSkewed ? logarithm : std::nullopt;
}

// A long lower tail is the upper one of the negated values.
std::optional<Transform> logarithmIfSkewedDown(SortedValues values) {
  std::vector<double> negated(values.rbegin(), values.rend());
  for (double& value : negated) value = -value;
  const std::optional<Transform> mirrored = logarithmIfSkewedUp(negated);
  if (!mirrored) return std::nullopt;
  return Transform{-mirrored->high, -mirrored->low, mirrored->softness};
}

std::optional<Transform> logarithmIfSkewed(SortedValues values) {
  if (!hasHeavyTails(summarizeColumn(values), 0)) return std::nullopt;
  const double median = valueAtShare(values, 0.5);
  const bool leansUp =
      valueAtShare(values, 1 - kBelowOrigin) - median >= median - valueAtShare(values, kBelowOrigin);
  return leansUp ? logarithmIfSkewedUp(values) : logarithmIfSkewedDown(values);
}

}  // namespace

bool hasHeavyTails(const ColumnSummary& summary, Index column) {
  return summary.known[column] >= kFewestValues &&
         (clearlyExceeds(std::abs(summary.skewness[column]), kMostSkewness) ||
          clearlyExceeds(summary.kurtosis[column], kMostKurtosis));
}

std::optional<Transform> logarithmFor(SortedValues values) {
  const double origin = valueAtShare(values, kBelowOrigin);
  const SortedValues above = valuesAbove(values, origin);
  if (above.empty()) return std::nullopt;
  return Transform{origin, origin, valueAtShare(above, kWithinSoftness) - origin};
}

Tails judgeTails(SortedValues values) {
  const auto [low, high] = bulkOf(values);
  const double width = high - low;
  if (!exceedsRounding(width, low)) return {};
  const double median = valueAtShare(values, 0.5);
  const double halfWidth = std::max(high - median, median - low);
  const auto isOutlier = [&](double value) {
    return clearlyExceeds(std::max(low - value, value - high), kOutlierDistance * halfWidth);
  };
  SortedValues inliers = values;
  while (isOutlier(inliers.front())) inliers = valuesAbove(inliers, inliers.front());
  while (isOutlier(inliers.back())) inliers = valuesBelow(inliers, inliers.back());

  // Outliers have no say in whether the rest are skewed. If they are, the logarithm serves for both.
  if (const auto logarithm = logarithmIfSkewed(inliers)) return {logarithm, std::nullopt};
  if (inliers.size() == values.size()) return {};
  const Transform drawingIn{low - kTransformDistance * width, high + kTransformDistance * width,
                            kOutlierSoftness * width};
  return {drawingIn, std::pair(inliers.front(), inliers.back())};
}

}  // namespace initlab
