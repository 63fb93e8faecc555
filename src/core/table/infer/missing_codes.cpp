#include "core/table/infer/missing_codes.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "core/math/select.h"
#include "core/table/wording.h"

namespace initlab {
namespace {

// Surveys have a few codes, such as those for "refused" and "not asked".
constexpr size_t kMostCodes = 4;
// Fewer values than this do not show where the rest lie.
constexpr size_t kFewestOthers = 10;
// A value stands alone if its neighbours are this many of the column's usual steps away. So −9 does among
// scores from 1 to 5, and −1 does not.
constexpr double kStepsWhenAlone = 8;
// They must also differ from it by this share of its size. So −9999 stands alone beside −8888, but a
// longitude of −122 does not beside −121.
constexpr double kShareWhenAlone = 0.05;
// Among values that are never negative, a code lies this far below zero, in median absolute deviations. So
// −999 is one among readings in the thousands, and −1.11 is none among prices up to 100.
constexpr double kLeastDepth = 0.25;

double medianOf(std::vector<double> values) { return selectRank(std::span(values), std::ssize(values) / 2); }

// The median distance between neighbouring distinct values. There must be two.
double usualStep(SortedValues values) {
  std::vector<double> steps;
  for (size_t i = 1; i < values.size(); ++i) {
    if (values[i] > values[i - 1]) steps.push_back(values[i] - values[i - 1]);
  }
  return medianOf(steps);
}

double medianAbsoluteDeviation(SortedValues values) {
  const double median = valueAtShare(values, 0.5);
  std::vector<double> distances;
  for (const double value : values) distances.push_back(std::abs(value - median));
  return medianOf(distances);
}

bool isFarBelow(double value, SortedValues rest) {
  const bool isPastTheirSpan = clearlyExceeds(rest.front() - value, rest.back() - rest.front());
  return isPastTheirSpan ||
         (rest.front() >= 0 && clearlyExceeds(-value, kLeastDepth * medianAbsoluteDeviation(rest)));
}

bool repeats(SortedValues values, double value) { return valuesWithin(values, value, value).size() > 1; }

// The values up to `highest` that repeat, if they all stand alone and far below those above it.
std::vector<double> codesUpTo(SortedValues values, double highest) {
  const SortedValues rest = valuesAbove(values, highest);
  if (rest.size() < kFewestOthers || rest.front() == rest.back() || !isFarBelow(highest, rest)) return {};
  const double leastDistance = kStepsWhenAlone * usualStep(rest);
  std::vector<double> codes;
  for (SortedValues left = values; left.front() <= highest;) {
    const double value = left.front();
    left = valuesAbove(left, value);
    // Low values that are close together are a cluster, and could be real.
    if (!clearlyExceeds(left.front() - value, std::max(leastDistance, -value * kShareWhenAlone))) return {};
    if (repeats(values, value)) codes.push_back(value);
  }
  return codes;
}

// As in −99, −555 and −999.9.
bool repeatsOneDigit(double value) {
  // Single precision holds −999.9 only to seven digits.
  const bool isSingle = value != std::floor(value) && value == static_cast<float>(value);
  std::string digits = isSingle ? numeral(-value, 7) : numeral(-value, 15);
  std::erase(digits, '.');
  return value == -99 || (digits.size() >= 3 && digits.find_first_not_of(digits[0]) == std::string::npos);
}

bool isConventional(double value) {
  const bool isLeastInteger = value == -0x1p15 || value == -0x1p23 || value == -0x1p31 || value == -0x1p63;
  return isLeastInteger || value <= -1e30 || repeatsOneDigit(value);
}

// Tries each of the few lowest values as the highest code, and keeps the last that passes.
std::vector<double> loneLowValues(SortedValues values) {
  std::vector<double> codes;
  SortedValues left = values;
  for (size_t tried = 0; tried < kMostCodes && !left.empty() && left.front() < 0; ++tried) {
    if (repeats(values, left.front())) {
      std::vector<double> found = codesUpTo(values, left.front());
      if (!found.empty()) codes = std::move(found);
    }
    left = valuesAbove(left, left.front());
  }
  return codes;
}

}  // namespace

LowValues findLowValues(SortedValues values) {
  LowValues found;
  for (const double value : loneLowValues(values)) {
    std::vector<double>& list = isConventional(value) ? found.codes : found.possibleCodes;
    list.push_back(value);
  }
  return found;
}

bool mayEndInCode(SortedValues values) {
  const SortedValues rest = valuesBelow(values, values.back());
  if (rest.size() < kFewestOthers || rest.front() == rest.back() || !repeats(values, values.back()))
    return false;
  return clearlyExceeds(values.back() - rest.back(), rest.back() - rest.front());
}

}  // namespace initlab
