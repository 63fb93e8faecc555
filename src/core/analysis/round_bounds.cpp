#include "core/analysis/round_bounds.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <vector>

#include "core/math/select.h"

namespace initlab {
namespace {

// A day, an hour, a minute and a second, in milliseconds.
constexpr double kTimeSteps[] = {86'400'000, 3'600'000, 60'000, 1'000};

// Gives the least multiple of factor × 10^exponent that is at least `value`. A power of ten below 1 is
// inexact, so it divides by the inverse, and the result is the very number that its few digits spell.
double roundUp(double value, double factor, int exponent) {
  double power = 1;
  for (int digit = 0; digit < std::abs(exponent); ++digit) power *= 10;
  const auto multiple = [&](double count) {
    return exponent < 0 ? count * factor / power : count * factor * power;
  };
  const double nearest = std::round(value / multiple(1));
  return multiple(multiple(nearest) >= value ? nearest : nearest + 1);
}

// Gives the roundest number that is at least `low` and below `high`, or else `low`.
double roundestBetween(double low, double high, bool isDate) {
  if (isDate) {
    for (const double step : kTimeSteps) {
      if (const double time = roundUp(low, step, 0); time < high) return time;
    }
    return low;
  }
  if (low <= 0 && high > 0) return 0;
  if (low == 0) return low;
  const auto leadingDigit = static_cast<int>(std::floor(std::log10(std::abs(low))));
  for (int exponent = leadingDigit; exponent > leadingDigit - std::numeric_limits<double>::digits10;
       --exponent) {
    for (const double factor : {5, 1}) {
      if (const double number = roundUp(low, factor, exponent); number < high) return number;
    }
  }
  return low;
}

// Gives the upper bound of the contrast's bins. With a sign of −1, the values are mirrored, so it is the
// lower.
double roundBound(const Contrast& contrast, const BinnedColumn& column, const RoundingSlack& slack,
                  double sign) {
  std::vector<double> inside;
  for (const int row : slack.kept) {
    const int bin = column.bins[row];
    if (bin >= contrast.firstBin && bin <= contrast.lastBin) inside.push_back(sign * column.values[row]);
  }
  std::vector<double> beyond;
  for (const int row : slack.barred) {
    const int bin = column.bins[row];
    const bool isBeyond = sign > 0 ? bin > contrast.lastBin && bin != column.gapBin : bin < contrast.firstBin;
    if (isBeyond) beyond.push_back(sign * column.values[row]);
  }

  const double high =
      slack.gained < std::ssize(beyond) ? selectRank(std::span(beyond), slack.gained) : HUGE_VAL;
  const double low = selectRank(std::span(inside), std::ssize(inside) - 1 - slack.lost);
  // Adding 0 turns −0 into 0.
  return sign * roundestBetween(low, high, column.isDate) + 0;
}

}  // namespace

void setRoundBounds(Contrast& contrast, const BinnedColumn& column, const RoundingSlack& slack) {
  if (contrast.kind != ContrastKind::kLow) contrast.from = roundBound(contrast, column, slack, -1);
  if (contrast.kind != ContrastKind::kHigh) contrast.to = roundBound(contrast, column, slack, 1);
}

}  // namespace initlab
