#pragma once

#include "core/eigen.h"
#include "core/gtm/design.h"
#include "core/gtm/em/node_gaps.h"
#include "core/gtm/em/row_groups.h"
#include "core/math/kernel.h"

namespace initlab {

constexpr int kNoGuess = -1;

// The nodes that count for at least one row of a group, in rising order.
struct NearNodes {
  Index count = 0;
  Indices nodes;
  Matrix values;  // One row of lanes for each.
};

// Scores whole rows against the live nodes. A score is the node's log-weight less ‖row − node‖² / 2σ².
class Scorer {
 public:
  Scorer(const Design& design, const Matrix& weights, double noiseVariance);

  // Finds the nodes that count, with their scores less each row's best, and gives the best scores.
  // A node counts for a row if it scores within `cutoff` of the row's best.
  // `guess` is any node or kNoGuess, and becomes the group's nearest. A good one saves time, and changes no
  // result.
  Lanes score(const RowGroup& group, double cutoff, int& guess, NearNodes& near);
  // Of the rows of that group.
  [[nodiscard]] const Lanes& squaredLengths() const { return wholeSquares_; }
  // What to add to the log of the sum of a row's e^score, to have its log-density in the model's space.
  [[nodiscard]] double logConstant() const { return logConstant_; }

 private:
  Lanes loadPanel(const RowGroup& group);
  [[nodiscard]] TwoLanes scoreTwo(Index first, Index second) const;
  Lanes scoreAll(NearNodes& near) const;

  double noiseVariance_;
  double logConstant_;
  Matrix axes_;   // Of the subspace that holds the nodes; empty if rows are not reduced to it.
  Matrix nodes_;  // Divided by σ².
  Row offsets_;   // The log-weight less ‖node‖² / 2σ².
  NodeGaps gaps_;
  // The group in hand, with one row of lanes for each column, or for each axis.
  Matrix wholePanel_;
  Matrix panel_;
  Lanes wholeSquares_{};
};

}  // namespace initlab
