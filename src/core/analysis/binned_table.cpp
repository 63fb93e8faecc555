#include "core/analysis/binned_table.h"

#include <algorithm>
#include <cmath>

namespace initlab {
namespace {

// The bins' edges are the values of this many rows. Raising it places bounds more finely, and slows the
// search.
constexpr Index kRowsSampledForCuts = 1'000;
// Numbers with no more values than this may be named by their value.
constexpr Index kFewValues = 10;

Row distinctValuesOf(const Row& column, RowList rows) {
  std::vector<double> values;
  for (const int row : rows) {
    if (!std::isnan(column[row])) values.push_back(column[row]);
  }
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return Row::Map(values.data(), std::ssize(values));
}

// This is std::lower_bound without a branch, which would be mispredicted at every other step.
int binAmong(const double* cuts, Index count, double value) {
  if (count == 0) return 0;
  const double* first = cuts;
  while (count > 1) {
    const Index half = count / 2;
    first += first[half - 1] < value ? half : 0;
    count -= half;
  }
  return static_cast<int>(first - cuts) + (*first < value ? 1 : 0);
}

}  // namespace

Row BinnedColumn::countBins(RowList rows) const {
  Row counts = Row::Zero(gapBin + 1);
  for (const int row : rows) counts[bins[row]] += 1;
  return counts;
}

int BinnedColumn::levelCount() const {
  if (isCategory) return gapBin;
  return cuts.size() <= kFewValues ? static_cast<int>(cuts.size()) : 0;
}

bool BinnedColumn::mayHoldYears() const {
  constexpr double kFirstYear = 1'000;
  constexpr double kLastYear = 2'300;
  return cuts.size() > 0 && cuts[0] >= kFirstYear && cuts[cuts.size() - 1] <= kLastYear;
}

std::vector<BinnedColumn> binColumns(const CellCodes& codes, Matrix x) {
  clearCodes(x, codes.gapCodes);
  const Indices sample = fixedSample(allRows(x.rows()), kRowsSampledForCuts);
  std::vector<BinnedColumn> columns(x.cols());
  for (Index j = 0; j < x.cols(); ++j) {
    BinnedColumn& column = columns[j];
    column.isCategory = !codes.levels.empty() && codes.levels[j].length > 0;
    column.isDate = std::ranges::find(codes.dates, j) != codes.dates.end();
    column.values = x.col(j);
    if (!column.isCategory) column.cuts = distinctValuesOf(column.values, listOf(sample));
    column.gapBin = static_cast<int>(column.isCategory ? codes.levels[j].length : column.cuts.size() + 1);
    column.bins.reserve(x.rows());
    for (const double value : column.values) {
      if (std::isnan(value)) {
        column.bins.push_back(column.gapBin);
      } else {
        column.bins.push_back(column.isCategory ? static_cast<int>(value)
                                                : binAmong(column.cuts.data(), column.cuts.size(), value));
      }
    }
  }
  return columns;
}

}  // namespace initlab
