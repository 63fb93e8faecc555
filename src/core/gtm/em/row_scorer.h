#pragma once

#include "core/eigen.h"
#include "core/gtm/design.h"
#include "core/gtm/em/evidence.h"
#include "core/gtm/em/observations.h"
#include "core/gtm/em/row_posterior.h"
#include "core/gtm/model.h"
#include "core/math/sieve.h"

namespace initlab {

// Scores one row at a time: a sieve rules out most of the live nodes, and the rest are scored exactly.
class RowScorer {
 public:
  RowScorer(const Gtm& model, const Design& design);

  // Gives the row's log-density, less its Observations::logOffset, and turns to that row for what follows.
  double score(const SingleRow& row, double cutoff, RowPosterior& posterior);

  [[nodiscard]] const Evidence& evidence() const { return evidence_; }
  // Adds the whole row as each node expects it, times the node's share, to that node's row of `byNode`.
  // Gives the row's expected squared length.
  double addExpected(const RowPosterior& posterior, Matrix& byNode);

 private:
  void listCandidates(double cutoff, RowPosterior& posterior);
  void weighListed(const RowPosterior& posterior);
  void scoreListed(RowPosterior& posterior) const;

  double noiseVariance_;
  double logLargestShare_;
  bool isReduced_;
  Matrix nodes_;
  Row logWeights_;
  Row wholeOffsets_;  // σ² times a node's score, less t·y, for a row with no gaps.
  Sieve sieve_;
  Evidence evidence_;
  // The row in hand.
  bool hasGaps_ = false;
  Row query_;
  Matrix weighed_;      // With gaps: y P for each node that was listed,
  Indices weighedRow_;  // in this row,
  Row gappedOffsets_;   // and its offset.
};

}  // namespace initlab
