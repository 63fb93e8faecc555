// ΦᵀRᵀX is summed in whichever order is cheaper for a group: Φᵀ(RᵀX) when few nodes count, and
// (RΦ)ᵀX when many do, the rows are wide and Φ is at hand.

#include "core/gtm/em/statistics.h"

#include "core/math/panel.h"
#include "core/math/rows.h"

namespace initlab {

StatisticsSum::StatisticsSum(const Design& design, Index dimensions)
    : design_(design),
      dimensions_(dimensions),
      rows_(Matrix::Zero(kLanes, roundUp(dimensions, kLanes / 2))),
      byNode_(Matrix::Zero(design.activeNodes().size(), rows_.cols())) {
  sum_.mass.setZero(byNode_.rows());
  if (const Matrix* basis = design.matrix()) {
    byBasis_.setZero(basis->cols(), rows_.cols());
    basisAtNodes_.resize(basis->cols(), basis->rows());
    basisTerms_.resize(basis->cols(), kLanes);
    allBases_ = allRows(basis->cols());
  }
}

void StatisticsSum::addGroup(const RowGroup& group, const GroupScores& terms, const PerLane& normalizers) {
  sum_.squares += sumWherePositive(terms.squaredNorms, normalizers);
  addLaneDots(terms.relative, normalizers, terms.countingNodes(), sum_.mass);
  copyScaledPoints(group.rows, normalizers, dimensions_, rows_);

  const Matrix* basis = design_.matrix();
  const Index costByNode = terms.count * dimensions_;
  // Going by basis function, each node costs a copy and a product, and each dimension a product.
  if (!basis || costByNode <= (2 * terms.count + dimensions_) * basis->cols()) {
    addPanelTimesRows(terms.relative, rows_, terms.countingNodes(), byNode_);
    return;
  }
  for (Index k = 0; k < terms.count; ++k) basisAtNodes_.col(k) = basis->row(terms.nodes[k]);
  multiplyPanel(basisAtNodes_, terms.count, terms.relative, basisTerms_);
  addPanelTimesRows(basisTerms_, rows_, listOf(allBases_), byBasis_);
}

void StatisticsSum::addSingleRow(RowScorer& scorer, const RowPosterior& posterior) {
  for (Index k = 0; k < posterior.count; ++k) sum_.mass[posterior.nodes[k]] += posterior.responsibilities[k];
  sum_.squares += scorer.addExpected(posterior, byNode_);
}

Statistics StatisticsSum::total() const {
  Statistics total = sum_;
  Matrix moments = design_.transposeTimes(byNode_);
  if (design_.matrix()) moments += byBasis_;
  total.moments = moments.leftCols(dimensions_);
  return total;
}

}  // namespace initlab
