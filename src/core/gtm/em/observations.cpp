#include "core/gtm/em/observations.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/math/rows.h"
#include "core/math/simd.h"
#include "core/table/cells.h"

namespace initlab {

Observations::Observations(const Space& space, Matrix x, Index blockRows) : logScales_(space.logScales()) {
  whole_ = {static_cast<double>(logScales_.size()), 1, logScales_.sum()};
  x = space.encoder.encode(std::move(x));
  logOffsets_ = space.encoder.logJacobians(x);
  if (space.reduction || hasGaps(x)) listLoneRows(x, space.reduction.has_value());
  if (space.reduction) x = reduce(*space.reduction, x);

  lone_ = pickRows(x, loneRows_);
  loneOrder_ = allRows(lone_.rows());
  if (space.reduction && !gaps_.empty()) sortByGaps();
  Indices whole(x.rows() - lone_.rows());
  for (int row = 0, passed = 0; row < x.rows(); ++row) {
    if (passed < lone_.rows() && loneRows_[passed] == row) {
      ++passed;
      continue;
    }
    whole[row - passed] = row;
    if (passed > 0) std::copy_n(rowData(x, row), x.cols(), rowData(x, row - passed));
  }
  x.conservativeResize(whole.size(), Eigen::NoChange);
  groups_ = RowGroups(std::move(x), whole, blockRows);
}

void Observations::listLoneRows(Matrix& encoded, bool includesWhole) {
  for (int row = 0; row < encoded.rows(); ++row) {
    double* cells = rowData(encoded, row);
    const bool isWhole = !std::isnan(simd::dot(cells, cells, encoded.cols()));
    for (int j = 0; j < encoded.cols() && !isWhole; ++j) {
      if (!std::isnan(cells[j])) continue;
      gaps_.push_back(j);
      cells[j] = 0;
    }
    if (isWhole && !includesWhole) continue;
    loneRows_.push_back(row);
    gapStarts_.push_back(static_cast<int>(gaps_.size()));
  }
}

// Counts what the axes leave out of each row as noise. Evidence corrects this for a row's gaps.
Matrix Observations::reduce(const Reduction& reduction, const Matrix& encoded) {
  constexpr Index kRowsAtOnce = 256;
  Matrix reduced(encoded.rows(), reduction.axes.rows());
  for (Index start = 0; start < encoded.rows(); start += kRowsAtOnce) {
    const Index count = std::min(kRowsAtOnce, encoded.rows() - start);
    reduced.middleRows(start, count) = reduction.coordinates(encoded.middleRows(start, count));
  }
  const double logNormalizer =
      static_cast<double>(reduction.discarded()) * std::log(2 * std::numbers::pi * reduction.variance) / 2;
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
  // A hash of the gaps and the row's number, in one double.
  constexpr double kNumbers = 0x1p32;
  Row keys(loneOrder_.size());
  for (Index i = 0; i < keys.size(); ++i) {
    Seed hash = 0;
    for (const int j : gapsOf(i)) hash = deriveSeed(hash, j);
    keys[i] = (hash >> 12) * kNumbers + static_cast<double>(i);
  }
  sortAscending(keys);
  for (Index i = 0; i < keys.size(); ++i)
    loneOrder_[i] = static_cast<int>(static_cast<Count>(keys[i]) & 0x7FFFFFFF);
}

SingleRow Observations::singleRow(Index place) const {
  const Index i = loneOrder_[place];
  const std::span<const int> gaps = gapsOf(i);
  Coverage coverage = whole_;
  coverage.features -= static_cast<double>(gaps.size());
  coverage.share = coverage.features / whole_.features;
  for (const int j : gaps) coverage.logScale -= logScales_[j];
  return {loneRows_[i], rowData(lone_, i), gaps, coverage};
}

}  // namespace initlab
