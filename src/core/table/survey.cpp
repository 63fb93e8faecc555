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

constexpr Index kRowsAtOnce = 256;
constexpr Index kRowsSampled = 1'000;
// With fewer values than this, nothing can be called unusual.
constexpr size_t kFewestTrimmed = 10;
constexpr size_t kFewestForSpread = 20;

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

ColumnSummary summarizeFeatures(const Matrix& x, const Encoder& encoder) {
  const Index features = featureStarts(encoder.levels, x.cols()).back();
  checkCells("the table, with a column for each level,", x.rows(), features);
  return summarizeColumns(features, [&](const BlockReader& read) {
    for (Index start = 0; start < x.rows(); start += kRowsAtOnce)
      read(encoder.tame(x.middleRows(start, std::min(kRowsAtOnce, x.rows() - start))));
  });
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
