#include "core/analysis/binned_table.h"

#include <algorithm>
#include <cmath>

#include "core/math/rows.h"

namespace initlab {
namespace {

// The cuts of a longer table are about a thousandth of its rows apart.
constexpr Index kRowsSampledForCuts = 1'000;

Row distinctValuesOf(const Matrix& x, Index column, RowList rows) {
  Row values(std::ssize(rows));
  Index known = 0;
  for (const int row : rows) {
    if (const double value = rowData(x, row)[column]; !std::isnan(value)) values[known++] = value;
  }
  values.conservativeResize(known);
  sortAscending(values);
  values.conservativeResize(std::unique(values.data(), values.data() + known) - values.data());
  return values;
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

std::vector<BinnedColumn> binColumns(const Encoder& encoder, Matrix x) {
  clearCodes(x, encoder.gapCodes);
  const Index rows = x.rows();
  const Index cols = x.cols();
  const Indices sample = fixedSample(allRows(rows), kRowsSampledForCuts);
  std::vector<BinnedColumn> columns(cols);
  for (Index j = 0; j < cols; ++j) {
    BinnedColumn& column = columns[j];
    column.isCategory = !holdsNumbers(encoder.levels, j);
    if (!column.isCategory) column.cuts = distinctValuesOf(x, j, listOf(sample));
    const double* cuts = column.cuts.data();
    const Index cutCount = column.cuts.size();
    column.gapBin = static_cast<int>(column.isCategory ? encoder.levels[j].length : cutCount + 1);
    column.bins = std::vector<std::uint16_t>(rows);
    const double* cells = x.data() + j;
    for (Index i = 0; i < rows; ++i) {
      const double value = cells[i * cols];
      if (std::isnan(value)) {
        column.bins[i] = column.gapBin;
      } else {
        column.bins[i] = column.isCategory ? static_cast<int>(value) : binAmong(cuts, cutCount, value);
      }
    }
  }
  return columns;
}

}  // namespace initlab
