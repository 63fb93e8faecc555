// Scores one row at a time against the active nodes, which is how rows with gaps and those of a reduced table
// are scored. A sieve rules out most of the nodes, and the rest are scored exactly from the row's evidence.

#pragma once

#include <vector>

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
  // The entry of `productRows_` for a node whose score is an estimate.
  static constexpr int kEstimated = -1;

  [[nodiscard]] bool hasReducedGaps() const { return isReduced_ && !gaps_.empty(); }
  void scoreEveryNode(RowPosterior& posterior);
  void listCandidates(double cutoff, RowPosterior& posterior);
  void applyPrecisionTo(RowList nodes);
  [[nodiscard]] double exactScore(int node) const;
  void scoreExactly(RowPosterior& posterior) const;
  void estimateScores(RowPosterior& posterior);
  void rescoreLikeliest(RowPosterior& posterior);
  double addExpectedIfDiagonal(const RowPosterior& posterior, Matrix& byNode) const;
  double addExpectedIfFull(const RowPosterior& posterior, Matrix& byNode);

  double noiseVariance_;
  double logLargestProportion_;
  bool isReduced_;
  Index exactNodes_;
  Matrix nodes_;
  Row squaredLengths_;
  Row logWeights_;
  // A node's offset is σ² times its score, less t·y. These are the offsets for a row with no gaps.
  Row completeOffsets_;
  Sieve sieve_;
  Evidence evidence_;

  // The rest belongs to the current row.
  RowList gaps_;
  int topNode_ = 0;
  // Whether the precision of these gaps has been applied to every node.
  bool isAppliedToAll_ = false;
  Row query_;
  Row expected_;
  // If it has gaps, each node y that is scored exactly has an offset of its own, and with a reduction, y P in
  // row productRows_[node] of `products_`.
  Matrix products_;
  Indices productRows_;
  Row gappedOffsets_;
  // The estimates' target u and precision p, and each estimated node's u·y.
  Row sphericalTarget_;
  double sphericalPrecision_ = 1;
  Row sphericalProducts_;
  std::vector<double> ranked_;
  std::vector<int> likeliest_;
};

}  // namespace initlab
