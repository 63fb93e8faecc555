#include "core/table/survey.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <limits>
#include <numbers>

#include "core/math/select.h"
#include "core/math/simd.h"
#include "core/size_limits.h"
#include "core/table/cells.h"

namespace initlab {
namespace {

using Limits = std::numeric_limits<double>;

constexpr Index kRowsAtOnce = 256;
constexpr Index kRowsSampled = 1'000;
// With fewer values than this, nothing can be called unusual.
constexpr size_t kFewestTrimmed = 10;
constexpr size_t kFewestForSpread = 20;

Extent emptyExtent(Index columns) {
  const Row zeros = Row::Zero(columns);
  return {Row::Constant(columns, Limits::max()), Row::Constant(columns, Limits::lowest()), zeros, zeros,
          zeros};
}

// Four rows at once, so that each total is read and written a quarter as often.
// The totals come as parameters, as only there does the compiler heed `__restrict`.
void widenByRows(const std::array<const double*, 4>& rows, const double* first, Index columns,
                 double* __restrict lowest, double* __restrict highest, double* __restrict sums,
                 double* __restrict squares) {
  for (Index j = 0; j < columns; ++j) {
    double low = lowest[j];
    double high = highest[j];
#pragma GCC unroll 4
    for (const double* row : rows) {
      low = row[j] < low ? row[j] : low;
      high = high < row[j] ? row[j] : high;
    }
    const double a = rows[0][j] - first[j];
    const double b = rows[1][j] - first[j];
    const double c = rows[2][j] - first[j];
    const double d = rows[3][j] - first[j];
    lowest[j] = low;
    highest[j] = high;
    sums[j] += (a + b) + (c + d);
    squares[j] += (a * a + b * b) + (c * c + d * d);
  }
}

void widen(Extent& extent, const Matrix& x) {
  // The first row changes nothing, so it stands in for those past the end.
  const auto row = [&](Index i) { return rowData(x, i < x.rows() ? i : 0); };
  // One from each quarter of the table, as a processor fetches long runs ahead best.
  const Index quarter = (x.rows() + 3) / 4;
  for (Index i = 0; i < quarter; ++i) {
    widenByRows({row(i), row(i + quarter), row(i + 2 * quarter), row(i + 3 * quarter)}, x.data(), x.cols(),
                extent.lowest.data(), extent.highest.data(), extent.sums.data(), extent.squares.data());
  }
  // A gap makes its sum NaN.
  if (!extent.sums.hasNaN()) return;
  double* gaps = extent.gaps.data();
  for (Index i = 0; i < x.rows(); ++i) {
    const double* cells = row(i);
    for (Index j = 0, columns = x.cols(); j < columns; ++j) gaps[j] += std::isnan(cells[j]) ? 1.0 : 0.0;
  }
}

// A long table is spared two more passes, if its first row is ordinary enough for one to keep 12 digits.
ColumnSummary momentsOfWhole(const Matrix& x, const Extent& extent) {
  if (x.rows() <= kRowsSampled) return summarizeColumns(x);
  const auto rows = static_cast<double>(x.rows());
  ColumnSummary moments{x.row(0) + extent.sums / rows, Row::Zero(x.cols())};
  for (Index j = 0; j < x.cols(); ++j) {
    const double range = extent.highest[j] - extent.lowest[j];
    if (range == 0) continue;
    const double scatter = extent.squares[j] - extent.sums[j] / rows * extent.sums[j];
    const bool isSound =
        scatter > std::max(extent.squares[j] / 1e3, 1e-200) && exceedsRounding(range / 2, moments.mean[j]);
    if (!isSound) return summarizeColumns(x);
    moments.deviation[j] = std::sqrt(scatter / (rows - 1));
  }
  return moments;
}

// Adds each known cell's distance from `origin`, in units of 1 / `factor`, and its square.
void addPowers(const Matrix& x, const Row& origin, const Row& factor, Row& sums, Row& squares) {
  double* sum = sums.data();
  double* square = squares.data();
  for (Index i = 0; i < x.rows(); ++i) {
    const double* row = rowData(x, i);
    for (Index j = 0, columns = x.cols(); j < columns; ++j) {
      const double scaled = (row[j] - origin[j]) * factor[j];
      const double offset = std::isnan(scaled) ? 0 : scaled;
      sum[j] += offset;
      square[j] += offset * offset;
    }
  }
}

// One row from each stretch of the table. The place in it moves by the golden ratio, which no period follows.
std::vector<Index> spreadRows(Index rows) {
  std::vector<Index> chosen(std::min(rows, kRowsSampled));
  const auto count = static_cast<Count>(chosen.size());
  for (Count i = 0; i < count; ++i) {
    const Count start = i * rows / count;
    const Count end = (i + 1) * rows / count;
    const auto length = static_cast<double>(end - start);
    const double turns = static_cast<double>(i) * std::numbers::phi;
    chosen[i] = static_cast<Index>(start) + static_cast<Index>((turns - std::floor(turns)) * length);
  }
  return chosen;
}

Bulk bulkOf(std::vector<double>& values) {
  if (values.empty()) return {.isSparse = true};
  const auto ranked = [&](size_t rank) { return selectRank(std::span(values), static_cast<Index>(rank)); };
  // A code may fill much of a column, and must not pass for its bulk.
  const auto [least, most] = std::ranges::minmax(values);
  for (const double end : {least, most}) {
    if (isAllNines(end) && values.size() >= kFewestTrimmed &&
        std::ranges::count(values, end) < std::ssize(values))
      std::erase(values, end);
  }
  // The commonest value of a sparse column is its median. The spread is that of the other values.
  const size_t known = values.size();
  const double median = ranked(known / 2);
  std::erase(values, median);
  const size_t others = values.size();
  if (others == 0) return {median, median, true, false};
  const size_t trimmed = known < kFewestTrimmed || others < 3 ? 0 : (others + 19) / 20;
  const double low = ranked(trimmed);
  const double high = ranked(others - 1 - trimmed);
  return {std::min(low, median), std::max(high, median), others < kFewestForSpread && 10 * others < known,
          low == high};
}

}  // namespace

bool Extent::isInRange() const {
  return lowest.minCoeff() >= -kMaxMagnitude && highest.maxCoeff() <= kMaxMagnitude;
}

Extent extentOf(const Matrix& x) {
  Extent extent = emptyExtent(x.cols());
  widen(extent, x);
  return extent;
}

FeatureSummary summarizeFeatures(const Matrix& x, const Extent& extent, const Encoder& encoder) {
  if (encoder.onlyScales() && extent.gaps.sum() == 0) return {extent, momentsOfWhole(x, extent)};
  const Index features = featureStarts(encoder.levels, x.cols()).back();
  checkCells("x, with a column for each level,", x.rows(), features);
  const auto forEachBlock = [&](const std::function<void(const Matrix&)>& use) {
    if (encoder.onlyScales()) return use(x);
    for (Index start = 0; start < x.rows(); start += kRowsAtOnce)
      use(encoder.tame(x.middleRows(start, std::min(kRowsAtOnce, x.rows() - start))));
  };
  Extent tamed = encoder.onlyScales() ? extent : emptyExtent(features);
  if (!encoder.onlyScales()) forEachBlock([&](const Matrix& block) { widen(tamed, block); });

  // In units of each feature's range, from its lowest value: no square overflows, and an offset costs
  // nothing.
  Row perRange(features);
  for (Index j = 0; j < features; ++j) {
    const double range = tamed.highest[j] - tamed.lowest[j];
    perRange[j] = exceedsRounding(range, tamed.lowest[j]) ? 1 / range : 0;
  }
  Row sums = Row::Zero(features);
  Row squares = sums;
  forEachBlock([&](const Matrix& block) { addPowers(block, tamed.lowest, perRange, sums, squares); });

  ColumnSummary moments{Row::Zero(features), Row::Zero(features)};
  for (Index j = 0; j < features; ++j) {
    const double known = static_cast<double>(x.rows()) - tamed.gaps[j];
    if (known > 0) moments.mean[j] = tamed.lowest[j];
    if (perRange[j] == 0) continue;
    moments.mean[j] += sums[j] / known / perRange[j];
    moments.deviation[j] = std::sqrt((squares[j] - sums[j] * sums[j] / known) / (known - 1)) / perRange[j];
  }
  return {tamed, moments};
}

std::vector<Bulk> bulksOf(const Matrix& x) {
  const std::vector<Index> rows = spreadRows(x.rows());
  std::vector<Bulk> bulks;
  std::vector<double> values;
  for (Index j = 0; j < x.cols(); ++j) {
    values.clear();
    for (const Index i : rows) {
      if (!std::isnan(x(i, j))) values.push_back(x(i, j));
    }
    bulks.push_back(bulkOf(values));
  }
  return bulks;
}

bool isAllNines(double value) {
  const double next = std::floor(std::abs(value)) + 1;
  double power = 100;
  while (power < next) power *= 10;
  return power == next;
}

}  // namespace initlab
