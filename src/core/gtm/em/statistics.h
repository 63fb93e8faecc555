#pragma once

#include <array>

#include "core/eigen.h"
#include "core/gtm/design.h"
#include "core/gtm/em/row_scorer.h"
#include "core/gtm/em/scorer.h"

namespace initlab {

// All that the M-step needs of the rows X and their responsibilities R. Each part is a sum over rows.
struct Statistics {
  Row mass;            // The column sums of R.
  Matrix moments;      // ΦᵀRᵀX
  double squares = 0;  // ‖X‖²
};

class StatisticsSum {
 public:
  StatisticsSum(const Design& design, Index columns);

  // A responsibility is a term of `near` times its lane's factor, which is zero for a row that does not
  // teach. `squares` is ‖X‖² of the others.
  void add(const RowGroup& group, const NearNodes& near, const std::array<double, kLanes>& factors,
           double squares);
  // The row that the scorer has in hand.
  void add(RowScorer& scorer, const RowPosterior& posterior);
  [[nodiscard]] Statistics total() const;

 private:
  void addRows(const NearNodes& shares, Matrix& sums) const;

  const Design& design_;
  Index columns_;
  Statistics sum_;
  Matrix rows_;  // The group's, times their factors, and padded to half lanes.
  Matrix byNode_;
  Matrix byBasis_;
  Matrix nearDesign_;
  NearNodes basisShares_;
};

}  // namespace initlab
