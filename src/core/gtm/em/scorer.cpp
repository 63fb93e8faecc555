#include "core/gtm/em/scorer.h"

namespace initlab {
namespace {

// Copies into the posterior the nodes and scores that count for one row of a group.
void takeLane(const GroupScores& scores, Index lane, double cutoff, RowPosterior& posterior) {
  Index count = 0;
  for (Index k = 0; k < scores.count; ++k) {
    const double score = scores.relative(k, lane);
    posterior.nodes[count] = scores.nodes[k];
    posterior.scores[count] = score;
    count += score > -cutoff ? 1 : 0;
  }
  posterior.count = count;
}

}  // namespace

Scorer::Scorer(const Gtm& model, const Design& design)
    : model_(model), design_(design), posterior_(design.activeNodes().size()) {}

void Scorer::score(const Observations& table, double cutoff, const GroupCallback& onGroup,
                   const RowCallback& onSingleRow) {
  for (Index g = 0; g < table.groups().count(); ++g) {
    if (!groupScorer_) groupScorer_.emplace(design_, model_.sheet.weights, model_.noise.variance);
    const RowGroup group = table.groups()[g];
    groupScorer_->score(group, cutoff, groupScores_);
    for (Index lane = 0; lane < group.size; ++lane)
      groupScores_.logBestTerms[lane] += table.logOffset(group.indices[lane]);
    onGroup(group, groupScores_);
  }

  for (Index i = 0; i < table.singleRowCount(); ++i) {
    if (!rowScorer_) rowScorer_.emplace(model_, design_);
    const SingleRow row = table.singleRow(i);
    const double logDensity = rowScorer_->score(row, cutoff, posterior_) + table.logOffset(row.index);
    const double* target = rowScorer_->evidence().target().data();
    onSingleRow({row.index, posterior_, logDensity, row.coverage, target, &*rowScorer_});
  }
}

void Scorer::forEachRow(const Observations& table, double cutoff, const RowCallback& onRow) {
  const auto onGroup = [&](const RowGroup& group, const GroupScores& scores) {
    for (Index lane = 0; lane < group.size; ++lane) {
      takeLane(scores, lane, cutoff, posterior_);
      const double logDensity = scores.logBestTerms[lane] + posterior_.normalize();
      onRow({group.indices[lane], posterior_, logDensity, table.fullCoverage(), group.rows[lane], nullptr});
    }
  };
  score(table, cutoff, onGroup, onRow);
}

}  // namespace initlab
