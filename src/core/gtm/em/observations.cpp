#include "core/gtm/em/observations.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/gtm/noise.h"
#include "core/math/product.h"
#include "core/math/rows.h"
#include "core/math/simd.h"
#include "core/table/cells.h"

namespace initlab {

Observations::Observations(const Space& space, Matrix x, Index blockRows) : logScales_(space.logScales()) {
  fullCoverage_ = {static_cast<double>(logScales_.size()), 1, logScales_.sum()};
  x = space.encoder.encode(std::move(x));
  logOffsets_ = space.encoder.logJacobians(x);
  if (space.reduction || hasGaps(x)) listSingleRows(x, space.reduction.has_value());
  if (space.reduction) x = reduce(*space.reduction, x);

  singleValues_ = pickRows(x, singleIndices_);
  singleOrder_ = allRows(singleValues_.rows());
  if (space.reduction && !gaps_.empty()) sortByGaps();
  groupOtherRows(std::move(x), blockRows);
}

// The rows that are not single are moved up in position, so that a long table is never copied.
void Observations::groupOtherRows(Matrix points, Index blockRows) {
  Indices indices(points.rows() - singleRowCount());
  int singlesPassed = 0;
  for (int row = 0; row < points.rows(); ++row) {
    if (singlesPassed < singleRowCount() && singleIndices_[singlesPassed] == row) {
      ++singlesPassed;
      continue;
    }
    indices[row - singlesPassed] = row;
    if (singlesPassed > 0)
      std::copy_n(rowData(points, row), points.cols(), rowData(points, row - singlesPassed));
  }
  points.conservativeResize(indices.size(), Eigen::NoChange);
  groups_ = RowGroups(std::move(points), indices, blockRows);
}

void Observations::listSingleRows(Matrix& encoded, bool includesComplete) {
  for (int row = 0; row < encoded.rows(); ++row) {
    double* cells = rowData(encoded, row);
    const bool isComplete = !std::isnan(simd::dot(cells, cells, encoded.cols()));
    for (int j = 0; j < encoded.cols() && !isComplete; ++j) {
      if (!std::isnan(cells[j])) continue;
      gaps_.push_back(j);
      cells[j] = 0;
    }
    if (isComplete && !includesComplete) continue;
    singleIndices_.push_back(row);
    gapStarts_.push_back(static_cast<int>(gaps_.size()));
  }
}

// Counts what the axes leave out of each row as noise. Evidence corrects this for a row's gaps.
Matrix Observations::reduce(const Reduction& reduction, const Matrix& encoded) {
  Matrix reduced(encoded.rows(), reduction.axes.rows());
  for (Index start = 0; start < encoded.rows(); start += kRowsInCache) {
    const Index count = std::min(kRowsInCache, encoded.rows() - start);
    reduced.middleRows(start, count) = reduction.coordinates(encoded.middleRows(start, count));
  }
  const double logNormalizer =
      static_cast<double>(reduction.discarded()) * logGaussianScale(reduction.variance);
  const auto squares = [](const Matrix& x, Index i) {
    return simd::dot(rowData(x, i), rowData(x, i), x.cols());
  };
  for (Index i = 0; i < encoded.rows(); ++i) {
    const double lost = std::max(squares(encoded, i) - squares(reduced, i), 0.0);
    logOffsets_[i] -= lost / (2 * reduction.variance) + logNormalizer;
  }
  return reduced;
}

void Observations::sortByGaps() {
  std::stable_sort(singleOrder_.data(), singleOrder_.data() + singleOrder_.size(),
                   [&](int a, int b) { return std::ranges::lexicographical_compare(gapsOf(a), gapsOf(b)); });
}

SingleRow Observations::singleRow(Index position) const {
  const Index i = singleOrder_[position];
  const std::span<const int> gaps = gapsOf(i);
  Coverage coverage = fullCoverage_;
  coverage.gaps = gaps;
  coverage.features -= static_cast<double>(gaps.size());
  coverage.share = coverage.features / fullCoverage_.features;
  for (const int j : gaps) coverage.logScale -= logScales_[j];
  return {singleIndices_[i], rowData(singleValues_, i), gaps, coverage};
}

}  // namespace initlab
