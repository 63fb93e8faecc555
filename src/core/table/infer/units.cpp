#include "core/table/infer/units.h"

#include <algorithm>
#include <iterator>
#include <optional>

#include "core/table/infer/sorted_column.h"

namespace initlab {
namespace {

// Ranges within this factor are nearly equal.
constexpr double kNearlyEqual = 2;
// Fewer rows than this are a worked example, whose weights should be the ones found by hand.
constexpr Index kFewRows = 10;
// Pixels and spectra have at least this many columns, of one order of magnitude.
constexpr size_t kManyColumns = 50;
constexpr double kOrderOfMagnitude = 10;
// The share of such a table's columns that may be wider than the rest, as an added column of prices would be.
constexpr double kMostStrays = 0.05;
// A flag has two values, and a deviation of this share of its range, so the rarer is in over 4% of the rows.
// A pixel that is nearly always dark is no flag.
constexpr double kLeastDeviationOfFlag = 0.2;
// In drawings, at least this share of the cells are background, and most pixels attain this share of full
// ink.
constexpr double kLeastBackground = 1.0 / 3;
constexpr double kNearlyFullInk = 0.95;
// Neighbouring columns are alike if they differ by at most this share of what distant ones do, in mean
// squares. Unrelated columns give 1, and a spectrum that is three quarters noise gives 0.8.
constexpr double kMostRoughness = 0.88;
// With this many rows of each column, chance moves that share by at most about 0.035.
constexpr Index kRowsForRoughness = 64;

bool isFlag(const ColumnStatistics& column) {
  return column.isTwoValued && clearlyExceeds(column.deviation, kLeastDeviationOfFlag * column.range);
}

template <class Predicate>
std::vector<double> sortedRanges(const std::vector<ColumnStatistics>& columns, Predicate isWanted) {
  std::vector<double> ranges;
  for (const ColumnStatistics& column : columns) {
    if (column.range > 0 && isWanted(column)) ranges.push_back(column.range);
  }
  std::sort(ranges.begin(), ranges.end());
  return ranges;
}

// The range of a column that needs a transform is set by a few rows, and that of two values says little.
bool showsUnit(const ColumnStatistics& column) { return !column.isTwoValued && !column.hasTransform; }

// If the table has many columns whose ranges are of one order of magnitude, gives the widest of those.
std::optional<double> rangeOfManyAlike(const std::vector<ColumnStatistics>& columns) {
  const std::vector<double> all =
      sortedRanges(columns, [](const ColumnStatistics& column) { return !isFlag(column); });
  const std::vector<double> informative = sortedRanges(columns, showsUnit);
  if (all.size() < kManyColumns || 2 * informative.size() <= all.size()) return std::nullopt;
  const double median = valueAtShare(informative, 0.5);
  // Narrow peaks rise far above a spectrum's baseline, but by small steps, which other units would not.
  const bool hasBaseline = !clearlyExceeds(median, kNearlyEqual * informative.front());
  double widest = median;
  for (const double range : valuesAbove(informative, median)) {
    const bool isNextStep = hasBaseline && !clearlyExceeds(range, kNearlyEqual * widest);
    if (isNextStep || !clearlyExceeds(range, kOrderOfMagnitude * median)) widest = range;
  }
  const auto strays =
      std::ranges::count_if(all, [&](double range) { return clearlyExceeds(range, kNearlyEqual * widest); });
  if (static_cast<double>(strays) > kMostStrays * static_cast<double>(all.size())) return std::nullopt;
  return widest;
}

// The mean squared difference between standardised columns that are `lag` apart, in some of the rows.
double differenceAtLag(const Matrix& x, const std::vector<ColumnStatistics>& varying, size_t lag) {
  const Index rows = x.rows();
  const Index step = std::max<Index>(1, rows / kRowsForRoughness);
  const Index cols = x.cols();
  const double* cells = x.data();
  double squares = 0;
  double pairs = 0;
  for (size_t at = 0; at < varying.size(); ++at) {
    const ColumnStatistics first = varying[at];
    const ColumnStatistics second = varying[(at + lag) % varying.size()];
    const double firstFactor = 1 / first.deviation;
    const double secondFactor = 1 / second.deviation;
    for (Index i = first.column % step; i < rows; i += step) {
      const double a = cells[i * cols + first.column];
      const double b = cells[i * cols + second.column];
      // This skips gaps and their codes.
      if (!(a >= first.lowest && b >= second.lowest)) continue;
      const double difference = (a - first.mean) * firstFactor - (b - second.mean) * secondFactor;
      squares += difference * difference;
      ++pairs;
    }
  }
  return squares / std::max(pairs, 1.0);
}

// Whether neighbouring columns are more alike than distant ones, as in a photograph or a spectrum.
bool looksSmooth(const Matrix& x, const std::vector<ColumnStatistics>& columns) {
  std::vector<ColumnStatistics> varying;
  std::ranges::copy_if(columns, std::back_inserter(varying),
                       [](const ColumnStatistics& column) { return column.range > 0; });
  return differenceAtLag(x, varying, 1) < kMostRoughness * differenceAtLag(x, varying, varying.size() / 2);
}

bool areFewPoints(const Matrix& x, const std::vector<ColumnStatistics>& columns) {
  if (x.rows() >= kFewRows || std::ssize(columns) < x.cols()) return false;
  const std::vector<double> ranges = sortedRanges(columns, [](const ColumnStatistics&) { return true; });
  return !ranges.empty() && !clearlyExceeds(ranges.back(), kNearlyEqual * ranges.front());
}

// A constant column joins any columns that share a unit, so that their scale is the only one.
template <class Predicate>
std::vector<Scale> sharingWhere(const std::vector<ColumnStatistics>& columns, Predicate shares) {
  const bool anyShare = std::ranges::any_of(
      columns, [&](const ColumnStatistics& column) { return column.range > 0 && shares(column); });
  std::vector<Scale> scales;
  for (const ColumnStatistics& column : columns) {
    const Scale alone = column.isTwoValued ? Scale::kRange : Scale::kOwn;
    const bool isShared = column.range > 0 ? shares(column) : anyShare;
    scales.push_back(isShared ? Scale::kShared : alone);
  }
  return scales;
}

}  // namespace

bool looksDrawn(const std::vector<ColumnStatistics>& columns) {
  const std::vector<double> ranges = sortedRanges(columns, [](const ColumnStatistics&) { return true; });
  double background = 0;
  for (const ColumnStatistics& column : columns) background += column.range > 0 ? column.shareAtLowest : 0;
  return !ranges.empty() && background >= kLeastBackground * static_cast<double>(ranges.size()) &&
         valueAtShare(ranges, 0.5) >= kNearlyFullInk * valueAtShare(ranges, 1 - kMostStrays);
}

std::vector<Scale> chooseScales(const Matrix& x, const std::vector<ColumnStatistics>& columns) {
  const std::optional<double> widest = rangeOfManyAlike(columns);
  if (widest && (looksDrawn(columns) || looksSmooth(x, columns))) {
    return sharingWhere(columns, [&](const ColumnStatistics& column) {
      return !isFlag(column) && !clearlyExceeds(column.range, kNearlyEqual * *widest);
    });
  }
  const bool allShare = areFewPoints(x, columns);
  return sharingWhere(columns, [&](const ColumnStatistics&) { return allShare; });
}

}  // namespace initlab
