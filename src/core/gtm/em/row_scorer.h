// Scores one row at a time against the active nodes, which is how rows with gaps and those of a reduced table
// are scored. A sieve rules out most of the nodes, and the rest are scored exactly from the row's evidence.

#pragma once

#include "core/eigen.h"
#include "core/gtm/design.h"
#include "core/gtm/em/evidence.h"
#include "core/gtm/em/observations.h"
#include "core/gtm/em/row_posterior.h"
#include "core/gtm/model.h"
#include "core/math/sieve.h"

namespace initlab {

class RowScorer {
 public:
  RowScorer(const Gtm& model, const Design& design);

  // Fills in the posterior, and gives the row's log-density less its Observations::logOffset. The two methods
  // below are then about this row.
  double score(const SingleRow& row, double cutoff, RowPosterior& posterior);

  [[nodiscard]] const Evidence& evidence() const { return evidence_; }
  // Adds the complete row as each node expects it, times that node's responsibility, to its row of `byNode`.
  // Gives the row's expected squared length.
  double addExpected(const RowPosterior& posterior, Matrix& byNode);

 private:
  void listCandidates(double cutoff, RowPosterior& posterior);
  void applyPrecisionToListed(const RowPosterior& posterior);
  void scoreListed(RowPosterior& posterior) const;

  double noiseVariance_;
  double logLargestProportion_;
  bool isReduced_;
  Matrix nodes_;
  Row logWeights_;
  // A node's offset is σ² times its score, less t·y. These are the offsets for a row with no gaps.
  Row completeOffsets_;
  Sieve sieve_;
  Evidence evidence_;

  // The rest belongs to the current row.
  RowList gaps_;
  bool hasGaps_ = false;
  Row query_;
  Row expected_;
  // If it has gaps, each listed node y has an offset of its own, and with a reduction, y P in row
  // productRows_[node] of `products_`.
  Matrix products_;
  Indices productRows_;
  Row gappedOffsets_;
};

}  // namespace initlab
