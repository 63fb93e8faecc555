// The sufficient statistics of the rows X and their responsibilities R, and how they are summed during the
// E-step. X is in the model's space, and where a row has gaps each sum holds its expected value.

#pragma once

#include "core/eigen.h"
#include "core/gtm/design.h"
#include "core/gtm/em/group_scorer.h"
#include "core/gtm/em/row_scorer.h"

namespace initlab {

struct Statistics {
  // Gives n × d.
  [[nodiscard]] double cells() const { return mass.sum() * static_cast<double>(moments.cols()); }

  // Each active node's mass is its column's sum in R.
  Row mass;
  // ΦᵀRᵀX, which is (M + 1) × d.
  Matrix moments;
  // ‖X‖².
  double squares = 0;
};

class StatisticsSum {
 public:
  StatisticsSum(const Design& design, Index dimensions);

  // A responsibility is a cell of `terms.relative` times its lane's normaliser. A normaliser of 0 leaves the
  // row out.
  void addGroup(const RowGroup& group, const GroupScores& terms, const PerLane& normalizers);
  // Adds the row that the scorer scored last.
  void addSingleRow(RowScorer& scorer, const RowPosterior& posterior);
  [[nodiscard]] Statistics total() const;

 private:
  const Design& design_;
  Index dimensions_;
  Statistics sum_;
  // The current group's rows, times their normalisers, and padded to a multiple of four columns.
  Matrix rows_;
  // Each row is added to one of these two, which are RᵀX and ΦᵀRᵀX.
  Matrix byNode_;
  Matrix byBasis_;
  // The second needs the columns of Φᵀ at the group's nodes, and their product with the group's terms.
  Matrix basisAtNodes_;
  Matrix basisTerms_;
  Indices allBases_;
};

}  // namespace initlab
