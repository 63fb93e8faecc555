#include "core/math/moments.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/math/simd.h"

namespace initlab {
namespace {

using Limits = std::numeric_limits<double>;
using simd::Pair;

// A table is read in strips of this many rows, which stay in the cache while each pair of columns is summed.
constexpr Index kStripRows = 64;

// Calls `visit(column, readCells)` for each pair of columns of each strip, where `readCells(use)` hands `use`
// the pair's cells, row by row. An odd last column is paired with NaN.
template <class Visit>
void forEachColumnPair(const Matrix& x, Visit visit) {
  const Index stride = x.cols();
  for (Index start = 0; start < x.rows(); start += kStripRows) {
    const Index rows = std::min(kStripRows, x.rows() - start);
    const double* strip = rowData(x, start);
    Index j = 0;
    for (; j + 2 <= stride; j += 2) {
      visit(j, [&](auto use) {
        for (Index i = 0; i < rows; ++i) use(simd::load(strip + i * stride + j));
      });
    }
    if (j == stride) continue;
    visit(j, [&](auto use) {
      for (Index i = 0; i < rows; ++i) use(Pair{strip[i * stride + j], Limits::quiet_NaN()});
    });
  }
}

void widenRanges(const Matrix& x, Row& lowest, Row& highest) {
  forEachColumnPair(x, [&](Index j, auto readCells) {
    Pair low = simd::load(&lowest[j]);
    Pair high = simd::load(&highest[j]);
    readCells([&](Pair cells) {
      low = cells < low ? cells : low;
      high = high < cells ? cells : high;
    });
    simd::store(&lowest[j], low);
    simd::store(&highest[j], high);
  });
}

struct PowerSums {
  Row count;
  Row first;
  Row second;
};

// Adds the powers of (cell − origin) × factor.
void addPowers(const Matrix& x, const Row& origins, const Row& factors, PowerSums& sums) {
  forEachColumnPair(x, [&](Index j, auto readCells) {
    const Pair origin = simd::load(&origins.coeffRef(j));
    const Pair factor = simd::load(&factors.coeffRef(j));
    const Pair zero = simd::both(0);
    Pair count = simd::load(&sums.count[j]);
    Pair first = simd::load(&sums.first[j]);
    Pair second = simd::load(&sums.second[j]);
    readCells([&](Pair cells) {
      const auto isKnown = cells >= origin;
      const Pair offset = isKnown ? (cells - origin) * factor : zero;
      count += isKnown ? simd::both(1) : zero;
      first += offset;
      second += offset * offset;
    });
    simd::store(&sums.count[j], count);
    simd::store(&sums.first[j], first);
    simd::store(&sums.second[j], second);
  });
}

}  // namespace

bool exceedsRounding(double spread, double level) {
  return spread > std::max(2 * Limits::epsilon() * std::abs(level), Limits::min());
}

ColumnSummary summarizeColumns(Index columns, const std::function<void(const BlockReader&)>& forEachBlock) {
  const Index paired = columns + columns % 2;
  Row lowest = Row::Constant(paired, Limits::max());
  Row highest = Row::Constant(paired, Limits::lowest());
  forEachBlock([&](const Matrix& block) { widenRanges(block, lowest, highest); });

  // Cells are measured from the lowest, so that an offset costs no digits. The unit is a power of two near
  // the range, so that no square overflows or vanishes, and the change of unit is exact.
  Row factors = Row::Zero(paired);
  for (Index j = 0; j < columns; ++j) {
    const double range = highest[j] - lowest[j];
    if (exceedsRounding(range, lowest[j])) factors[j] = std::ldexp(1.0, -std::ilogb(range));
  }
  const Row zeros = Row::Zero(paired);
  PowerSums sums{zeros, zeros, zeros};
  forEachBlock([&](const Matrix& block) { addPowers(block, lowest, factors, sums); });

  const Row blank = Row::Zero(columns);
  ColumnSummary summary{blank, blank, blank, blank, blank};
  for (Index j = 0; j < columns; ++j) {
    const double count = sums.count[j];
    if (count == 0) continue;
    summary.known[j] = count;
    summary.lowest[j] = lowest[j];
    summary.highest[j] = highest[j];
    summary.mean[j] = lowest[j];
    if (factors[j] == 0) continue;
    const double mean = sums.first[j] / count;
    summary.mean[j] += mean / factors[j];
    summary.deviation[j] = std::sqrt((sums.second[j] - mean * sums.first[j]) / (count - 1)) / factors[j];
  }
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
