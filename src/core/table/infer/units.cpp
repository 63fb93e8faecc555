#include "core/table/infer/units.h"

#include <algorithm>
#include <optional>

#include "core/table/infer/sorted_column.h"

namespace initlab {
namespace {

// Ranges within this factor are nearly equal. If their units do differ, sharing a scale does little harm.
constexpr double kNearlyEqual = 2;
// A table with this many columns of one order of magnitude is taken for pixels, a spectrum or an embedding.
constexpr size_t kManyColumns = 50;
constexpr double kOrderOfMagnitude = 10;
// The share of such a table's columns that may be wider than the rest, as an added column of prices would be.
constexpr double kMostStrays = 0.05;
// Two values, of which the rarer is in over 4% of the rows. A pixel that is nearly always dark is no flag.
constexpr double kLeastDeviationOfFlag = 0.2;

bool isFlag(const ColumnSpread& column) {
  return column.isTwoValued && clearlyExceeds(column.deviation, kLeastDeviationOfFlag * column.range);
}

template <class Predicate>
std::vector<double> sortedRanges(const std::vector<ColumnSpread>& columns, Predicate isWanted) {
  std::vector<double> ranges;
  for (const ColumnSpread& column : columns) {
    if (column.range > 0 && isWanted(column)) ranges.push_back(column.range);
  }
  std::sort(ranges.begin(), ranges.end());
  return ranges;
}

// The range of a column that needs a transform is set by a few rows, and that of two values says little.
bool showsUnit(const ColumnSpread& column) { return !column.isTwoValued && !column.hasTransform; }

// The widest range among many columns of one order of magnitude, if that is what the table holds.
std::optional<double> rangeOfManyAlike(const std::vector<ColumnSpread>& columns) {
  const std::vector<double> all =
      sortedRanges(columns, [](const ColumnSpread& column) { return !isFlag(column); });
  const std::vector<double> telling = sortedRanges(columns, showsUnit);
  if (all.size() < kManyColumns || 2 * telling.size() <= all.size()) return std::nullopt;
  const double median = valueAtShare(telling, 0.5);
  // Narrow peaks rise far above a spectrum's baseline, but by small steps, which other units would not.
  const bool hasBaseline = !clearlyExceeds(median, kNearlyEqual * telling.front());
  double widest = median;
  for (const double range : valuesAbove(telling, median)) {
    const bool isNextStep = hasBaseline && !clearlyExceeds(range, kNearlyEqual * widest);
    if (isNextStep || !clearlyExceeds(range, kOrderOfMagnitude * median)) widest = range;
  }
  const auto strays =
      std::ranges::count_if(all, [&](double range) { return clearlyExceeds(range, kNearlyEqual * widest); });
  if (static_cast<double>(strays) > kMostStrays * static_cast<double>(all.size())) return std::nullopt;
  return widest;
}

bool areNearlyEqual(const std::vector<double>& ranges) {
  return !ranges.empty() && !clearlyExceeds(ranges.back(), kNearlyEqual * ranges.front());
}

// A constant column joins any columns that share a unit, so that their scale is the only one.
template <class Predicate>
std::vector<Scale> sharingWhere(const std::vector<ColumnSpread>& columns, Predicate shares) {
  const bool anyShare = std::ranges::any_of(
      columns, [&](const ColumnSpread& column) { return column.range > 0 && shares(column); });
  std::vector<Scale> scales;
  for (const ColumnSpread& column : columns) {
    const Scale alone = column.isTwoValued ? Scale::kRange : Scale::kOwn;
    scales.push_back((column.range > 0 ? shares(column) : anyShare) ? Scale::kShared : alone);
  }
  return scales;
}

}  // namespace

std::vector<Scale> chooseScales(const std::vector<ColumnSpread>& columns, bool isWholeTable) {
  if (const std::optional<double> widest = rangeOfManyAlike(columns)) {
    return sharingWhere(columns, [&](const ColumnSpread& column) {
      return !isFlag(column) && !clearlyExceeds(column.range, kNearlyEqual * *widest);
    });
  }
  const std::vector<double> all = sortedRanges(columns, [](const ColumnSpread&) { return true; });
  const std::vector<double> twoValued =
      sortedRanges(columns, [](const ColumnSpread& column) { return column.isTwoValued; });
  // Two-valued columns speak only where there is nothing else.
  if (isWholeTable && twoValued.size() == all.size() && areNearlyEqual(all))
    return sharingWhere(columns, [](const ColumnSpread&) { return true; });

  const std::vector<double> telling = sortedRanges(columns, showsUnit);
  const bool isEvidence =
      areNearlyEqual(telling) && (telling.size() > 1 || (isWholeTable && all.size() == 1));
  // A skewed column is no evidence, but it joins the others if its range is theirs.
  return sharingWhere(columns, [&](const ColumnSpread& column) {
    return isEvidence && !column.isTwoValued &&
           areNearlyEqual({std::min(column.range, telling.front()), std::max(column.range, telling.back())});
  });
}

}  // namespace initlab
