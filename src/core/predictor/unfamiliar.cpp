#include "core/predictor/unfamiliar.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace initlab {
namespace {

// A value is out of range once it lies beyond the table's range by this share of it. New rows often pass the
// table's extremes a little, and nearly always its last date. Raising either names fewer cells.
constexpr double kFamiliarMargin = 0.05;
constexpr double kFamiliarDateMargin = 0.25;

// For each column, the cells that are familiar.
Ranges familiarRanges(const PredictorInputs& inputs) {
  const Encoder& encoder = inputs.encoder;
  const Index columns = inputs.columns();
  const std::vector<Index> starts = featureStarts(encoder.levels, columns);
  Ranges familiar{Row::Constant(columns, -HUGE_VAL), Row::Constant(columns, HUGE_VAL)};
  for (Index j = 0; j < columns; ++j) {
    if (!holdsNumbers(encoder.levels, j)) {
      // This leaves out kUnseenLevel.
      familiar.lowest[j] = 0;
    } else if (encoder.ranges) {
      const double lowest = encoder.ranges->lowest[starts[j]];
      const double highest = encoder.ranges->highest[starts[j]];
      const double margin = (inputs.isDate(j) ? kFamiliarDateMargin : kFamiliarMargin) * (highest - lowest);
      familiar.lowest[j] = lowest >= 0 ? std::max(lowest - margin, 0.0) : lowest - margin;
      familiar.highest[j] = highest + margin;
    }
  }
  return familiar;
}

}  // namespace

UnfamiliarCells findUnfamiliar(const PredictorInputs& inputs, const Matrix& x) {
  const Ranges familiar = familiarRanges(inputs);
  const double* lowest = familiar.lowest.data();
  const double* highest = familiar.highest.data();
  std::vector<int> rows;
  std::vector<int> columns;
  for (int i = 0; i < x.rows(); ++i) {
    const double* cells = rowData(x, i);
    for (int j = 0; j < x.cols(); ++j) {
      // A gap fails both comparisons.
      if (cells[j] >= lowest[j] && cells[j] <= highest[j]) continue;
      rows.push_back(i);
      columns.push_back(j);
    }
  }
  return {Indices::Map(rows.data(), std::ssize(rows)), Indices::Map(columns.data(), std::ssize(columns))};
}

}  // namespace initlab
