// The one way to score a table against a map, for training and for queries alike. It hands the table's groups
// to a GroupScorer, and its single rows to a RowScorer, and reports densities in the user's units.

#pragma once

#include <functional>
#include <optional>

#include "core/gtm/design.h"
#include "core/gtm/em/group_scorer.h"
#include "core/gtm/em/observations.h"
#include "core/gtm/em/row_posterior.h"
#include "core/gtm/em/row_scorer.h"
#include "core/gtm/model.h"

namespace initlab {

// What the map makes of one row, whatever the other rows of its table. It is valid only during the callback.
struct ScoredRow {
  [[nodiscard]] const Evidence* evidence() const { return rowScorer ? &rowScorer->evidence() : nullptr; }

  // The row's number in the user's table.
  Index index;
  const RowPosterior& posterior;
  double logDensity;
  Coverage coverage;
  // The row in the model's space, or the target of its evidence if it has one.
  const double* target;
  // Null for a row that was scored in a group.
  RowScorer* rowScorer;
};

class Scorer {
 public:
  // The callback may overwrite the scores.
  using GroupCallback = std::function<void(const RowGroup&, GroupScores&)>;
  using RowCallback = std::function<void(const ScoredRow&)>;

  // Both must outlive the scorer, and the model's density must not change meanwhile.
  Scorer(const Gtm& model, const Design& design);

  // Reports each group, and then each single row. Nodes that score `cutoff` or more below a row's best are
  // left out.
  void score(const Observations& table, double cutoff, const GroupCallback& onGroup,
             const RowCallback& onSingleRow);
  // Does the same, but reports the rows of a group one by one too.
  void forEachRow(const Observations& table, double cutoff, const RowCallback& onRow);

 private:
  const Gtm& model_;
  const Design& design_;
  // Each of the two is made when it is first needed.
  std::optional<GroupScorer> groupScorer_;
  std::optional<RowScorer> rowScorer_;
  GroupScores groupScores_;
  RowPosterior posterior_;
};

}  // namespace initlab
