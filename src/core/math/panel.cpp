// The microkernel takes two vectors at a time. An odd one out is paired with itself, and stored twice.

#include "core/math/panel.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/math/internal/microkernel.h"

namespace initlab {
namespace {

constexpr double kLowestScore = -std::numeric_limits<double>::infinity();

// Does what addProducts does, for eight rows of only four cells.
void addHalfProducts(double* first, double* second, const double* u, const double* v, const double* rows,
                     Index stride) {
  Lanes sums{simd::load(first), simd::load(first + 2), simd::load(second), simd::load(second + 2)};
#pragma GCC unroll 8
  for (Index lane = 0; lane < kLanes; ++lane, rows += stride) {
    const simd::Pair left = simd::load(rows);
    const simd::Pair right = simd::load(rows + 2);
    sums = sums + Lanes{u[lane] * left, u[lane] * right, v[lane] * left, v[lane] * right};
  }
  simd::store(first, sums.a);
  simd::store(first + 2, sums.b);
  simd::store(second, sums.c);
  simd::store(second + 2, sums.d);
}

}  // namespace

double largestCombination(double a, const PerLane& x, double b, const PerLane& y) {
  return largestLane(Lanes::all(a) * Lanes::load(x.data()) + Lanes::all(b) * Lanes::load(y.data()));
}

bool subtractQuotient(const PerLane& x, const PerLane& y, double divisor, double constant, PerLane& result) {
  const Lanes values =
      Lanes::load(x.data()) - Lanes::load(y.data()) / Lanes::all(divisor) + Lanes::all(constant);
  values.store(result.data());
  // Zero times an infinity or NaN is NaN.
  return sumOfLanes(values * Lanes::all(0)) == 0;
}

double sumWherePositive(const PerLane& x, const PerLane& mask) {
  const auto kept = [&](Index lane) {
    return simd::load(&mask[lane]) > simd::both(0) ? simd::load(&x[lane]) : simd::both(0);
  };
  return sumOfLanes({kept(0), kept(2), kept(4), kept(6)});
}

PerLane packPanel(const LanePoints& points, Matrix& panel) {
  // A local copy cannot be changed by the stores below, so it stays in registers.
  const LanePoints from = points;
  const Index length = panel.rows();
  double* cells = panel.data();
  Lanes squares = Lanes::all(0);
  for (Index j = 0; j < length; ++j, cells += kLanes) {
    const Lanes row{{from[0][j], from[1][j]},
                    {from[2][j], from[3][j]},
                    {from[4][j], from[5][j]},
                    {from[6][j], from[7][j]}};
    row.store(cells);
    squares = squares + row * row;
  }
  return squares.toArray();
}

PerLane squaredLaneNorms(const Matrix& panel) {
  Lanes sum = Lanes::all(0);
  for (Index j = 0; j < panel.rows(); ++j) {
    const Lanes row = Lanes::load(rowData(panel, j));
    sum = sum + row * row;
  }
  return sum.toArray();
}

double findCentroid(const Matrix& panel, Row& centroid) {
  Lanes squares = Lanes::all(0);
  for (Index j = 0; j < panel.rows(); ++j) {
    const Lanes row = Lanes::load(rowData(panel, j));
    centroid[j] = sumOfLanes(row) / kLanes;
    const Lanes offsets = row - Lanes::all(centroid[j]);
    squares = squares + offsets * offsets;
  }
  return std::sqrt(largestLane(squares));
}

PerLane laneSums(const Matrix& panel, Index count) {
  Lanes sum = Lanes::all(0);
  for (Index k = 0; k < count; ++k) sum = sum + Lanes::load(panel.data() + k * kLanes);
  return sum.toArray();
}

void multiplyPanel(const Matrix& vectors, Index length, const Matrix& panel, Matrix& product) {
  for (Index i = 0; i < vectors.rows(); i += 2) {
    const Index next = std::min(i + 1, vectors.rows() - 1);
    const TwoLanes rows =
        addProducts(kZeros, rowData(vectors, i), rowData(vectors, next), panel.data(), length);
    rows.first.store(rowData(product, i));
    rows.second.store(rowData(product, next));
  }
}

PerLane scoreAgainstPanel(const Matrix& vectors, const Row& offsets, RowList listed, const Matrix& panel,
                          Matrix& scores) {
  const Index count = std::ssize(listed);
  double* const values = scores.data();
  for (Index k = 0; k < count; k += 2) {
    const Index next = std::min(k + 1, count - 1);
    const int first = listed[k];
    const int second = listed[next];
    const TwoLanes rows =
        addProducts({Lanes::all(offsets[first]), Lanes::all(offsets[second])}, rowData(vectors, first),
                    rowData(vectors, second), panel.data(), panel.rows());
    rows.first.store(values + k * kLanes);
    rows.second.store(values + next * kLanes);
  }
  Lanes best = Lanes::all(kLowestScore);
  for (Index k = 0; k < count; ++k) best = larger(best, Lanes::load(values + k * kLanes));
  return best.toArray();
}

Index keepScoresNearBest(const PerLane& best, double cutoff, std::span<int> ids, Matrix& scores) {
  const Lanes bests = Lanes::load(best.data());
  double* const values = scores.data();
  Index count = 0;
  for (Index k = 0; k < std::ssize(ids); ++k) {
    const Lanes relative = Lanes::load(values + k * kLanes) - bests;
    const double largest = largestLane(relative);
    // Writing first and advancing on a match avoids a branch that cannot be predicted.
    relative.store(values + count * kLanes);
    ids[count] = ids[k];
    count += largest > -cutoff ? 1 : 0;
  }
  return count;
}

void addLaneDots(const Matrix& panel, const PerLane& factors, RowList listed, Row& sums) {
  const Lanes byLane = Lanes::load(factors.data());
  double* const to = sums.data();
  const double* row = panel.data();
  for (const int i : listed) {
    to[i] += sumOfLanes(Lanes::load(row) * byLane);
    row += kLanes;
  }
}

void copyScaledPoints(const LanePoints& points, const PerLane& factors, Index length, Matrix& rows) {
  for (Index lane = 0; lane < kLanes; ++lane) {
    double* to = rowData(rows, lane);
    const double* from = points[lane];
    const double factor = factors[lane];
    Index j = 0;
    for (; j + 2 <= length; j += 2) simd::store(to + j, factor * simd::load(from + j));
    if (j < length) to[j] = factor * from[j];
  }
}

void addPanelTimesRows(const Matrix& panel, const Matrix& rows, RowList listed, Matrix& sums) {
  const Index count = std::ssize(listed);
  const Index width = rows.cols();
  const double* cells = rows.data();
  for (Index k = 0; k < count; k += 2) {
    const Index next = std::min(k + 1, count - 1);
    const double* u = rowData(panel, k);
    const double* v = rowData(panel, next);
    double* first = rowData(sums, listed[k]);
    double* second = rowData(sums, listed[next]);
    Index j = 0;
    for (; j + kLanes <= width; j += kLanes) {
      const TwoLanes total =
          addProducts({Lanes::load(first + j), Lanes::load(second + j)}, u, v, cells + j, kLanes, width);
      total.first.store(first + j);
      total.second.store(second + j);
    }
    if (j < width) addHalfProducts(first + j, second + j, u, v, cells + j, width);
  }
}

}  // namespace initlab
