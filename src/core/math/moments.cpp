#include "core/math/moments.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "core/math/simd.h"

namespace initlab {
namespace {

using Limits = std::numeric_limits<double>;
using simd::Pair;

// A table is read in strips of this many rows, which stay in the cache while each pair of columns is summed.
constexpr Index kStripRows = 64;

// The running totals of two neighbouring columns. The powers are those of (cell − origin) × factor.
struct PairTotals {
  Pair origin = simd::both(0);
  Pair factor = simd::both(1);
  Pair lowest = simd::both(Limits::infinity());
  Pair highest = simd::both(-Limits::infinity());
  Pair atLowest = simd::both(0);
  Pair count = simd::both(0);
  Pair first = simd::both(0);
  Pair second = simd::both(0);
  Pair third = simd::both(0);
  Pair fourth = simd::both(0);
};

// `cellsAt(i)` gives the two cells of row i of the strip.
template <class Cells>
void addStrip(PairTotals& kept, Index rows, Cells cellsAt) {
  const Pair zero = simd::both(0);
  const Pair one = simd::both(1);
  PairTotals totals = kept;
  Pair lowest = simd::both(Limits::infinity());
  for (Index i = 0; i < rows; ++i) {
    const Pair cells = cellsAt(i);
    lowest = cells < lowest ? cells : lowest;
    totals.highest = simd::larger(totals.highest, cells);
    const auto isKnown = cells == cells;  // NOLINT(misc-redundant-expression): only NaN fails this.
    const Pair offset = isKnown ? (cells - totals.origin) * totals.factor : zero;
    const Pair square = offset * offset;
    totals.count += isKnown ? one : zero;
    totals.first += offset;
    totals.second += square;
    totals.third += square * offset;
    totals.fourth += square * square;
  }
  // Few strips reach the lowest value so far, so the others are spared the count.
  if (lowest[0] <= totals.lowest[0] || lowest[1] <= totals.lowest[1]) {
    totals.atLowest = lowest < totals.lowest ? zero : totals.atLowest;
    totals.lowest = lowest < totals.lowest ? lowest : totals.lowest;
    for (Index i = 0; i < rows; ++i) totals.atLowest += cellsAt(i) == totals.lowest ? one : zero;
  }
  kept = totals;
}

void addRows(std::vector<PairTotals>& totals, const Matrix& x) {
  const Index stride = x.cols();
  for (Index start = 0; start < x.rows(); start += kStripRows) {
    const Index rows = std::min(kStripRows, x.rows() - start);
    for (Index j = 0; j < stride; j += 2) {
      const double* cells = rowData(x, start) + j;
      if (j + 1 < stride) {
        addStrip(totals[j / 2], rows, [&](Index i) { return simd::load(cells + i * stride); });
      } else {
        addStrip(totals[j / 2], rows, [&](Index i) { return simd::both(cells[i * stride]); });
      }
    }
  }
}

// Whether the powers have kept ten digits: none overflowed or vanished, and the origin was near the mean.
bool isAccurate(const PairTotals& totals, Index lane) {
  // The fourth power of this range is still far inside what a double holds.
  constexpr double kWidestRange = 1e60;
  // The scatter may lose three digits to cancellation, and the fourth moment then six.
  constexpr double kMostCancellation = 1e3;
  const double range = totals.highest[lane] - totals.lowest[lane];
  if (!exceedsRounding(range, totals.lowest[lane])) return true;
  const double scatter = totals.second[lane] - totals.first[lane] * totals.first[lane] / totals.count[lane];
  return range < kWidestRange && range > 1 / kWidestRange &&
         kMostCancellation * scatter > totals.second[lane];
}

// Fresh totals that measure from the mean that the old ones found, in a power of two near the range.
PairTotals recentred(const PairTotals& old) {
  PairTotals fresh;
  for (Index lane = 0; lane < 2; ++lane) {
    const double range = old.highest[lane] - old.lowest[lane];
    if (!exceedsRounding(range, old.lowest[lane])) continue;
    const double mean = old.origin[lane] + old.first[lane] / old.count[lane];
    fresh.origin[lane] = std::clamp<double>(mean, old.lowest[lane], old.highest[lane]);
    fresh.factor[lane] = std::ldexp(1.0, -std::ilogb(range));
  }
  return fresh;
}

void writeColumn(const PairTotals& totals, Index lane, ColumnSummary& summary, Index j) {
  const double count = totals.count[lane];
  if (count == 0) return;
  summary.known[j] = count;
  summary.lowest[j] = totals.lowest[lane];
  summary.highest[j] = totals.highest[lane];
  summary.atLowest[j] = totals.atLowest[lane];
  summary.mean[j] = summary.lowest[j];
  if (!exceedsRounding(summary.highest[j] - summary.lowest[j], summary.lowest[j])) return;

  // The moments about the origin give those about the mean.
  const double mean = totals.first[lane] / count;
  const double second = totals.second[lane] / count;
  const double third = totals.third[lane] / count;
  const double fourth = totals.fourth[lane] / count;
  const double scatter = totals.second[lane] - mean * totals.first[lane];
  const double variance = scatter / count;
  summary.mean[j] = totals.origin[lane] + mean / totals.factor[lane];
  summary.deviation[j] = std::sqrt(scatter / (count - 1)) / totals.factor[lane];
  summary.skewness[j] = (third - mean * (3 * second - 2 * mean * mean)) / (variance * std::sqrt(variance));
  summary.kurtosis[j] =
      (fourth - mean * (4 * third - mean * (6 * second - 3 * mean * mean))) / (variance * variance);
}

}  // namespace

double rootMeanSquare(const Row& values) {
  return values.size() > 0 ? values.norm() / std::sqrt(static_cast<double>(values.size())) : 0;
}

GroupMeans averageByGroup(const Matrix& rows, const Row& weights, const Indices& groups, Index groupCount) {
  GroupMeans result{Matrix::Zero(groupCount, rows.cols()), Row::Zero(groupCount)};
  for (Index i = 0; i < rows.rows(); ++i) {
    if (groups[i] < 0) continue;
    result.means.row(groups[i]) += weights[i] * rows.row(i);
    result.counts[groups[i]] += weights[i];
  }
  for (Index k = 0; k < groupCount; ++k) {
    if (result.counts[k] > 0) result.means.row(k) /= result.counts[k];
  }
  return result;
}

bool exceedsRounding(double range, double level) {
  return range > std::max(2 * Limits::epsilon() * std::abs(level), Limits::min());
}

// One pass, measured from the first row, serves nearly every table. Otherwise it shows how to measure a
// second.
ColumnSummary summarizeColumns(Index columns, const std::function<void(const BlockReader&)>& forEachBlock) {
  std::vector<PairTotals> totals((columns + 1) / 2);
  bool hasOrigins = false;
  const BlockReader add = [&](const Matrix& block) {
    for (Index j = 0; j < columns && !hasOrigins && block.rows() > 0; ++j)
      totals[j / 2].origin[j % 2] = std::isfinite(block(0, j)) ? block(0, j) : 0;
    hasOrigins = true;
    addRows(totals, block);
  };
  forEachBlock(add);
  bool areAccurate = true;
  for (Index j = 0; j < columns; ++j) areAccurate = areAccurate && isAccurate(totals[j / 2], j % 2);
  if (!areAccurate) {
    std::ranges::transform(totals, totals.begin(), recentred);
    forEachBlock(add);
  }

  const Row zeros = Row::Zero(columns);
  ColumnSummary summary{zeros, zeros, zeros, zeros, zeros, zeros, zeros, zeros};
  for (Index j = 0; j < columns; ++j) writeColumn(totals[j / 2], j % 2, summary, j);
  return summary;
}

ColumnSummary summarizeColumns(const Matrix& x) {
  return summarizeColumns(x.cols(), [&](const BlockReader& read) { read(x); });
}

Scaling::Scaling(const ColumnSummary& columns, bool standardize)
    : mean(columns.mean), scale(Row::Ones(mean.size())) {
  if (standardize) scale = (columns.deviation.array() > 0).select(columns.deviation, 1);
}

void Scaling::apply(Matrix& rows) const {
  const bool isScaled = (scale.array() != 1).any();
  for (Index i = 0; i < rows.rows(); ++i) {
    simd::addScaled(rowData(rows, i), -1, mean.data(), rows.cols());
    if (isScaled) rows.row(i).array() /= scale.array();
  }
}

void Scaling::undo(Matrix& rows) const {
  for (Index i = 0; i < rows.rows(); ++i) rows.row(i) = rows.row(i).cwiseProduct(scale) + mean;
}

Matrix Scaling::applied(const MatrixView& rows) const {
  Matrix copy = rows;
  apply(copy);
  return copy;
}

}  // namespace initlab
