// Distances here run from a column's bulk, in its yardsticks. A value is wild past 5, which for a normal
// column is 18 deviations from the mean, so that skewed but honest columns are left alone.

#include "core/table/wild_values.h"

#include <algorithm>
#include <cmath>

#include "core/errors.h"

namespace initlab {
namespace {

constexpr double kWild = 5;
// A value written in nines needs less evidence.
constexpr double kWildForNines = 2;
constexpr double kFence = 0.5;
// Rounding must not close a fence around a constant column with a large offset.
constexpr double kLeastRelativeMargin = 1e-14;
constexpr size_t kFewestRowsOfCode = 3;

using Places = std::vector<Index>;

// All the cells of one column that hold one far value.
struct FarValue {
  double value = 0;
  Index column = 0;
  Places rows;
  double distance = 0;
  bool isCutOff = false;  // No other value is within half of that distance.
};

void sortDistinct(Places& places) {
  std::ranges::sort(places);
  places.erase(std::unique(places.begin(), places.end()), places.end());
}

void addFarValues(const Matrix& x, Index column, const Bulk& bulk, double yardstick,
                  std::vector<FarValue>& found) {
  const auto cell = [&](Index row) { return x(row, column); };
  Places rows;
  for (Index i = 0; i < x.rows(); ++i) {
    if (bulk.distance(cell(i)) > yardstick * kWildForNines / 2) rows.push_back(i);
  }
  std::ranges::sort(rows, {}, cell);
  for (auto first = rows.begin(), last = first; first != rows.end(); first = last) {
    const double value = cell(*first);
    last = std::find_if(first, rows.end(), [&](Index row) { return cell(row) != value; });
    const double distance = bulk.distance(value);
    const bool isCutOff = (first == rows.begin() || value - cell(first[-1]) > distance / 2) &&
                          (last == rows.end() || cell(*last) - value > distance / 2);
    if (distance > yardstick * (isCutOff && isAllNines(value) ? kWildForNines : kWild))
      found.push_back({value, column, Places(first, last), distance / yardstick, isCutOff});
  }
}

// A real quantity may repeat a far value too, so a code must also be all nines, or recur across columns.
bool isCode(double value, const std::vector<FarValue>& far) {
  Places rows;
  Index columns = 0;
  for (const FarValue& other : far) {
    if (other.value != value || !other.isCutOff) continue;
    rows.insert(rows.end(), other.rows.begin(), other.rows.end());
    ++columns;
  }
  sortDistinct(rows);
  return value != 0 && rows.size() >= kFewestRowsOfCode && (isAllNines(value) || columns > 1);
}

// A code also holds wherever it could not be a real value, whether or not it has turned up there yet.
Places columnsOfCode(double value, const ColumnSummary& extent, const Units& units, const Encoder& encoder) {
  Places columns;
  for (Index j = 0; j < extent.known.size(); ++j) {
    const Bulk& bulk = units.bulks[j];
    const bool isOutermost = value <= extent.lowest[j] || value >= extent.highest[j];
    const bool isForeign = bulk.distance(value) > kFence * bulk.width() || (value < 0 && bulk.low >= 0);
    if (holdsNumbers(encoder.levels, j) && isOutermost && isForeign) columns.push_back(j);
  }
  return columns;
}

void noteCode(const Matrix& x, const GapCode& code, const ColumnNames& names, Notices& notices) {
  std::vector<bool> isMet(x.cols());
  Count cells = 0;
  for (Index i = 0; i < x.rows(); ++i) {
    for (const Index j : code.columns) {
      if (x(i, j) != code.value) continue;
      isMet[j] = true;
      ++cells;
    }
  }
  Places columns = code.columns;
  std::erase_if(columns, [&](Index j) { return !isMet[j]; });
  notices.add("gap-code",
              join("The value ", numeral(code.value), " is far from all others in ",
                   listed("column", columns, names), ", so its ", cells, " cells there were taken for gaps."),
              detailsOf(columns, names));
}

void findCodes(const ColumnSummary& extent, const Units& units, std::vector<FarValue>& far,
               Encoder& encoder) {
  std::vector<double> tried;
  for (const FarValue& candidate : far) {
    const bool mayRepeat = candidate.rows.size() > 1 || isAllNines(candidate.value);
    if (!candidate.isCutOff || !mayRepeat || std::ranges::count(tried, candidate.value) > 0) continue;
    tried.push_back(candidate.value);
    if (isCode(candidate.value, far))
      encoder.gapCodes.push_back({candidate.value, columnsOfCode(candidate.value, extent, units, encoder)});
  }
  for (GapCode& code : encoder.gapCodes) {
    std::erase_if(far, [&](const FarValue& other) {
      if (other.value != code.value) return false;
      if (other.isCutOff) code.columns.push_back(other.column);
      return other.isCutOff || std::ranges::count(code.columns, other.column) > 0;
    });
    sortDistinct(code.columns);
  }
}

}  // namespace

void findWildValues(const Matrix& x, const ColumnSummary& extent, const Units& units,
                    const ColumnNames& names, Encoder& encoder, Notices& notices) {
  std::vector<FarValue> far;
  for (Index j = 0; j < x.cols(); ++j) {
    const Bulk& bulk = units.bulks[j];
    const double reach = std::max(bulk.low - extent.lowest[j], extent.highest[j] - bulk.high);
    if (const double yardstick = units.yardsticks[j]; yardstick > 0 && reach > kWildForNines * yardstick)
      addFarValues(x, j, bulk, yardstick, far);
  }
  findCodes(extent, units, far, encoder);
  for (const GapCode& code : encoder.gapCodes) noteCode(x, code, names, notices);

  Places columns;
  Places rows;
  for (const FarValue& wild : far) {
    if (wild.distance <= kWild) continue;
    columns.push_back(wild.column);
    rows.insert(rows.end(), wild.rows.begin(), wild.rows.end());
  }
  if (columns.empty()) return;
  sortDistinct(columns);
  sortDistinct(rows);
  const Places starts = featureStarts(encoder.levels, x.cols());
  for (const Index j : columns) {
    const Bulk& bulk = units.bulks[j];
    const double margin = std::max(kFence * units.yardsticks[j], kLeastRelativeMargin * std::abs(bulk.low));
    encoder.fences.push_back({starts[j], bulk.low - margin, bulk.high + margin});
  }
  notices.add("wild-values",
              join("Values far from all the rest, in ", listed("row", rows), " of ",
                   listed("column", columns, names), ", were drawn in by a logarithm."),
              detailsOf(columns, names, rows));
}

}  // namespace initlab
