#include "core/table/from_features.h"

#include <algorithm>
#include <cmath>

namespace initlab {
namespace {

// The length that the cosine metric divided a row's numbers by, which any known cell but a zero reveals.
double rowLength(const Encoder& encoder, const Matrix& x, const Matrix& cells, Index row) {
  if (encoder.metric != Metric::kCosine) return 1;
  for (Index j = 0; j < x.cols(); ++j) {
    const bool isKnownNumber = holdsNumbers(encoder.levels, j) && !std::isnan(x(row, j));
    if (isKnownNumber && cells(row, j) != 0) return x(row, j) / cells(row, j);
  }
  return 1;
}

// The pooled levels are never chosen, as each is rarer than any level that has an indicator of its own.
Index likeliestLevel(const Levels& levels, const double* features) {
  if (levels.isFlag) return features[0] > 0.5 ? 1 : 0;
  return std::max_element(features, features + levels.length - levels.pooled) - features;
}

}  // namespace

Matrix cellsFromFeatures(const Encoder& encoder, const Matrix& features) {
  if (encoder.levels.empty()) return features;
  const auto columns = std::ssize(encoder.levels);
  const std::vector<Index> starts = featureStarts(encoder.levels, columns);
  Matrix cells(features.rows(), columns);
  for (Index i = 0; i < features.rows(); ++i) {
    for (Index j = 0; j < columns; ++j) {
      const double* first = rowData(features, i) + starts[j];
      const Levels& levels = encoder.levels[j];
      cells(i, j) = levels.length == 0 ? *first : static_cast<double>(likeliestLevel(levels, first));
    }
  }
  return cells;
}

FilledCells filledCells(const Encoder& encoder, Matrix x, const Matrix& features) {
  clearCodes(x, encoder.gapCodes);
  const Matrix cells = cellsFromFeatures(encoder, features);
  FilledCells filled;
  for (Index i = 0; i < x.rows(); ++i) {
    const double length = rowLength(encoder, x, cells, i);
    for (Index j = 0; j < x.cols(); ++j) {
      if (!std::isnan(x(i, j))) continue;
      filled.positions.push_back(i * x.cols() + j);
      filled.values.push_back(cells(i, j) * (holdsNumbers(encoder.levels, j) ? length : 1));
    }
  }
  return filled;
}

}  // namespace initlab
