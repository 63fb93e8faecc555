// ΦᵀRᵀX is summed in whichever order is cheaper for a group: Φᵀ(RᵀX) when few nodes count, and
// (RΦ)ᵀX when many do, the rows are wide and Φ is at hand.

#include "core/gtm/em/statistics.h"

#include <algorithm>

#include "core/math/kernel.h"
#include "core/math/rows.h"

namespace initlab {
namespace {

// The kernel, for a panel of eight rows of four.
void addHalfProducts(double* first, double* second, const double* u, const double* v, const double* panel,
                     Index stride) {
  Lanes sums{simd::load(first), simd::load(first + 2), simd::load(second), simd::load(second + 2)};
#pragma GCC unroll 8
  for (Index lane = 0; lane < kLanes; ++lane, panel += stride) {
    const simd::Pair left = simd::load(panel);
    const simd::Pair right = simd::load(panel + 2);
    sums = sums + Lanes{u[lane] * left, u[lane] * right, v[lane] * left, v[lane] * right};
  }
  simd::store(first, sums.a);
  simd::store(first + 2, sums.b);
  simd::store(second, sums.c);
  simd::store(second + 2, sums.d);
}

}  // namespace

StatisticsSum::StatisticsSum(const Design& design, Index columns)
    : design_(design),
      columns_(columns),
      rows_(Matrix::Zero(kLanes, roundUp(columns, kLanes / 2))),
      byNode_(Matrix::Zero(design.live().size(), rows_.cols())) {
  sum_.mass.setZero(byNode_.rows());
  if (const Matrix* basis = design.matrix()) {
    byBasis_.setZero(basis->cols(), rows_.cols());
    nearDesign_.resize(basis->cols(), basis->rows());
    basisShares_ = {basis->cols(), Indices::LinSpaced(basis->cols(), 0, static_cast<int>(basis->cols()) - 1),
                    Matrix(basis->cols(), kLanes)};
  }
}

void StatisticsSum::add(const RowGroup& group, const NearNodes& near,
                        const std::array<double, kLanes>& factors, double squares) {
  sum_.squares += squares;
  for (Index lane = 0; lane < kLanes; ++lane) {
    double* copy = rowData(rows_, lane);
    const double* row = group.rows[lane];
    const double factor = factors[lane];
    Index j = 0;
    for (; j + 2 <= columns_; j += 2) simd::store(copy + j, factor * simd::load(row + j));
    if (j < columns_) copy[j] = factor * row[j];
  }
  const Lanes byLane = Lanes::load(factors.data());
  double* const mass = sum_.mass.data();
  const double* terms = near.values.data();
  for (const int node : listOf(near.nodes).first(near.count)) {
    mass[node] += sumOfLanes(Lanes::load(terms) * byLane);
    terms += kLanes;
  }

  const Matrix* basis = design_.matrix();
  if (!basis || near.count * columns_ <= (2 * near.count + columns_) * basis->cols())
    return addRows(near, byNode_);
  for (Index k = 0; k < near.count; ++k) nearDesign_.col(k) = basis->row(near.nodes[k]);
  multiplyPanel(nearDesign_, near.count, near.values.data(), basisShares_.values);
  addRows(basisShares_, byBasis_);
}

void StatisticsSum::add(RowScorer& scorer, const RowPosterior& posterior) {
  for (Index k = 0; k < posterior.count; ++k) sum_.mass[posterior.nodes[k]] += posterior.shares[k];
  sum_.squares += scorer.addExpected(posterior, byNode_);
}

// Adds the group's rows to each listed row of sums, weighted by its lanes.
void StatisticsSum::addRows(const NearNodes& shares, Matrix& sums) const {
  const Index width = rows_.cols();
  const double* rows = rows_.data();
  for (Index k = 0; k < shares.count; k += 2) {
    // An odd one out is paired with itself, and stores the same sum twice.
    const Index next = std::min(k + 1, shares.count - 1);
    const double* u = rowData(shares.values, k);
    const double* v = rowData(shares.values, next);
    double* first = rowData(sums, shares.nodes[k]);
    double* second = rowData(sums, shares.nodes[next]);
    Index j = 0;
    for (; j + kLanes <= width; j += kLanes) {
      const TwoLanes total =
          addProducts({Lanes::load(first + j), Lanes::load(second + j)}, u, v, rows + j, kLanes, width);
      total.first.store(first + j);
      total.second.store(second + j);
    }
    if (j < width) addHalfProducts(first + j, second + j, u, v, rows + j, width);
  }
}

Statistics StatisticsSum::total() const {
  Statistics total = sum_;
  Matrix moments = design_.gather(byNode_);
  if (design_.matrix()) moments += byBasis_;
  total.moments = moments.leftCols(columns_);
  return total;
}

}  // namespace initlab
