// Scores a group of rows that have no gaps against the active nodes, all at once. A row's score at a node is
// the node's log-weight less ‖row − node‖² / 2σ². Nodes that cannot count for any of the rows are never
// scored.

#pragma once

#include "core/eigen.h"
#include "core/gtm/design.h"
#include "core/gtm/em/row_groups.h"
#include "core/math/panel.h"
#include "core/math/sieve.h"

namespace initlab {

// A node counts for a row if it scores within the cutoff of that row's best.
struct GroupScores {
  [[nodiscard]] RowList countingNodes() const { return listOf(nodes).first(count); }

  // The first `count` nodes are those that count for at least one row, in rising order.
  Index count = 0;
  Indices nodes;
  // This panel has a row for each of those nodes, with each lane's score less that lane's best.
  Matrix relative;
  // Each row's log-density is this plus the logarithm of Σ e^relative.
  PerLane logBestTerms{};
  PerLane squaredNorms{};
};

class GroupScorer {
 public:
  // The weights are (M + 1) × d, in the model's space, and so are the densities that result.
  GroupScorer(const Design& design, const Matrix& weights, double noiseVariance);

  void score(const RowGroup& group, double cutoff, GroupScores& scores);

 private:
  [[nodiscard]] bool projectsRows() const { return axes_.size() > 0; }
  // Aims the sieve at the group in the panel, and gives a distance from its query that all the rows are
  // within.
  double aimSieve();
  // Lists in `scores` every node that may count for the group in the panel, and gives their number.
  Index listCandidates(double cutoff, GroupScores& scores);

  double noiseVariance_;
  double logNormalizer_;
  // These span the subspace that holds the nodes. They are empty unless rows are projected onto it.
  Matrix axes_;
  // Each node is divided by σ², and its offset is its log-weight less ‖node‖² / 2σ².
  Matrix nodes_;
  Row offsets_;
  // It ranks the nodes by their distance from a point.
  Sieve sieve_;
  // The current group is in `panel_`. If that is a projection, `unprojectedPanel_` has the group as it came.
  Matrix unprojectedPanel_;
  Matrix panel_;
  Row centroid_;
  // The sieve's last query, which is the centroid of this group or of an earlier one. It is NaN at first.
  Row query_;
};

}  // namespace initlab
