#include "core/math/rows.h"

#include <algorithm>
#include <cmath>

#include "core/math/lanes.h"
#include "core/math/select.h"

namespace initlab {

Matrix pickRows(const Matrix& x, RowList rows) {
  Matrix picked(std::ssize(rows), x.cols());
  for (Index i = 0; i < picked.rows(); ++i) std::copy_n(rowData(x, rows[i]), x.cols(), rowData(picked, i));
  return picked;
}

Matrix paddedToLanes(const Matrix& x, Index rows) {
  Matrix padded = Matrix::Zero(rows, roundUp(x.cols(), kLanes));
  for (Index i = 0; i < x.rows(); ++i) std::copy_n(rowData(x, i), x.cols(), rowData(padded, i));
  return padded;
}

Indices evenlySpaced(Index total, Count count) {
  Indices rows(static_cast<Index>(std::min<Count>(total, count)));
  for (Index i = 0; i < rows.size(); ++i) rows[i] = static_cast<int>(Count{i} * total / rows.size());
  return rows;
}

double quantile(Row values, double share) {
  const auto rank = static_cast<Index>(std::ceil(share * static_cast<double>(values.size() - 1)));
  return selectRank(std::span(values.data(), values.size()), rank);
}

// A heap takes a tenth of the code of std::sort.
void sortAscending(Row& values) {
  std::make_heap(values.data(), values.data() + values.size());
  std::sort_heap(values.data(), values.data() + values.size());
}

}  // namespace initlab
