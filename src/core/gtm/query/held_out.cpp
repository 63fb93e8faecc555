#include "core/gtm/query/held_out.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "core/math/random.h"
#include "core/math/rows.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

constexpr std::array kTemperatures{1.0, 2.0, 4.0, 8.0, 16.0};
// A softer reading must cut the squared error to this share.
constexpr double kClearlyBetter = 0.98;
// This many rows are scored, which gives an error rate to about a point.
constexpr Index kMostScored = 2'000;
// The posteriors of this many, and of their copies, are held at one time.
constexpr Index kScoredAtOnce = 64;
// What is left of a node's mass without a row must be more than rounding.
constexpr double kLeastRest = 1e-9;

// A posterior that outlives its callback.
struct LocatedRow {
  int row = 0;
  // Latent points. A row with no known cell has none, as it has no part in any node's mean.
  Indices nodes;
  Row scores;
  Row responsibilities;
};

std::vector<LocatedRow> locateRows(Locator& locator, const Matrix& x, RowList rows) {
  std::vector<LocatedRow> located(rows.size());
  const Observations table(locator.model().space, pickRows(x, rows));
  locator.forEachRow(table, locator.model().mixture.cutoff, [&](const ScoredRow& scored) {
    const RowPosterior& posterior = scored.posterior;
    const Index count = scored.coverage.features > 0 ? posterior.count : 0;
    LocatedRow& own = located[scored.index];
    own = {rows[scored.index], Indices(count), Row(count), Row(count)};
    for (Index k = 0; k < count; ++k) {
      own.nodes[k] = locator.activeNodes()[posterior.nodes[k]];
      own.scores[k] = posterior.scores[k];
      own.responsibilities[k] = posterior.responsibilities[k];
    }
  });
  return located;
}

// Gathers the predictions of held-out rows at every temperature.
class TemperatureTrials {
 public:
  explicit TemperatureTrials(const Targets& targets) : targets_(targets) {}

  // `predict` gives the row's targets from the weights of its nodes.
  void add(const LocatedRow& own, const Row& guess, auto predict) {
    if (own.nodes.size() == 0) return;
    rows_.push_back(own.row);
    guesses_.push_back(guess);
    Row weights;
    for (size_t trial = 0; trial < kTemperatures.size(); ++trial) {
      soften(own.scores, own.scores.size(), kTemperatures[trial], weights);
      predictions_[trial].push_back(predict(weights));
      errors_[trial] += squaredError(predictions_[trial].back(), own.row);
    }
  }

  [[nodiscard]] HeldOutPredictions best(Split split) const {
    size_t best = 0;
    for (size_t trial = 1; trial < errors_.size(); ++trial) {
      if (errors_[trial] < kClearlyBetter * errors_[best]) best = trial;
    }
    return {split, rows_, stacked(predictions_[best]), stacked(guesses_), kTemperatures[best]};
  }

 private:
  [[nodiscard]] double squaredError(Row predicted, int row) const {
    predicted.segment(targets_.first[row], targets_.runs.cols()) -= targets_.runs.row(row);
    return predicted.cwiseProduct(targets_.errorWeights).squaredNorm();
  }

  [[nodiscard]] Matrix stacked(const std::vector<Row>& rows) const {
    Matrix matrix(std::ssize(rows), targets_.columns);
    for (Index i = 0; i < matrix.rows(); ++i) matrix.row(i) = rows[i];
    return matrix;
  }

  const Targets& targets_;
  std::vector<int> rows_;
  std::vector<Row> guesses_;
  std::array<std::vector<Row>, kTemperatures.size()> predictions_;
  std::array<double, kTemperatures.size()> errors_{};
};

// Predicts a row's targets with its cluster taken out of each node's mean, which needs no new fit.
class ClusterRemover {
 public:
  ClusterRemover(const NodeMeans& nodes, const Targets& targets)
      : nodes_(nodes),
        targets_(targets),
        removed_(Row::Zero(nodes.mass.size())),
        influence_(Row::Zero(nodes.mass.size())) {}

  // The row is the first of the cluster, and `weights` are those of its nodes.
  Row predict(std::span<const LocatedRow> cluster, const Row& weights) {
    for (const LocatedRow& member : cluster) {
      for (Index k = 0; k < member.nodes.size(); ++k) removed_[member.nodes[k]] += member.responsibilities[k];
    }
    Row predicted = Row::Zero(targets_.columns);
    double total = 0;
    const Indices& ownNodes = cluster.front().nodes;
    for (Index k = 0; k < ownNodes.size(); ++k) {
      const int node = ownNodes[k];
      const double rest = nodes_.mass[node] - removed_[node];
      if (!(rest > kLeastRest * nodes_.mass[node])) continue;
      influence_[node] = weights[k] / rest;
      simd::addScaled(predicted.data(), influence_[node] * nodes_.mass[node], rowData(nodes_.means, node),
                      predicted.size());
      total += weights[k];
    }
    for (const LocatedRow& member : cluster) {
      double share = 0;
      for (Index k = 0; k < member.nodes.size(); ++k) {
        share += influence_[member.nodes[k]] * member.responsibilities[k];
        removed_[member.nodes[k]] = 0;
      }
      predicted.segment(targets_.first[member.row], targets_.runs.cols()) -=
          share * targets_.runs.row(member.row);
    }
    for (const int node : ownNodes) influence_[node] = 0;
    return total > 0 ? predicted / total : nodes_.overall;
  }

 private:
  const NodeMeans& nodes_;
  const Targets& targets_;
  // Both are 0 between calls. For each latent point, they hold the cluster's responsibilities, and how much a
  // unit of those counts in the prediction.
  Row removed_;
  Row influence_;
};

void leaveOutClusters(Locator& locator, const Matrix& x, const Clusters& clusters, const NodeMeans& nodes,
                      const Targets& targets, TemperatureTrials& trials) {
  const Indices drawn = fixedSample(allRows(x.rows()), kMostScored);
  const std::vector<std::vector<int>> members = membersOf(clusters);
  ClusterRemover remover(nodes, targets);
  for (Index begin = 0; begin < drawn.size(); begin += kScoredAtOnce) {
    const RowList batch = listOf(drawn).subspan(begin, std::min(kScoredAtOnce, drawn.size() - begin));
    // Each drawn row is followed by the rest of its cluster.
    std::vector<int> rows;
    for (const int row : batch) {
      rows.push_back(row);
      for (const int member : members[clusters.numbers[row]]) {
        if (member != row) rows.push_back(member);
      }
    }
    const std::vector<LocatedRow> located = locateRows(locator, x, rows);
    std::span<const LocatedRow> rest = located;
    for (const int row : batch) {
      const auto cluster = rest.first(members[clusters.numbers[row]].size());
      trials.add(cluster.front(), nodes.overall,
                 [&](const Row& weights) { return remover.predict(cluster, weights); });
      rest = rest.subspan(cluster.size());
    }
  }
}

Row weightedMean(const NodeMeans& nodes, const Indices& listed, const Row& weights) {
  Row sum = Row::Zero(nodes.means.cols());
  for (Index k = 0; k < listed.size(); ++k)
    simd::addScaled(sum.data(), weights[k], rowData(nodes.means, listed[k]), sum.size());
  return sum / weights.head(listed.size()).sum();
}

void refitWithoutFolds(Locator& locator, const Matrix& x, const std::vector<Fold>& folds,
                       const Targets& targets, TemperatureTrials& trials) {
  for (const Fold& fold : folds) {
    const NodeMeans nodes =
        averageOverNodes(locator, pickRows(x, fold.training), targets.pick(fold.training));
    const Index scored = std::min(std::ssize(fold.heldOut), kMostScored / std::ssize(folds));
    for (Index begin = 0; begin < scored; begin += kScoredAtOnce) {
      const RowList batch = RowList(fold.heldOut).subspan(begin, std::min(kScoredAtOnce, scored - begin));
      for (const LocatedRow& own : locateRows(locator, x, batch))
        trials.add(own, nodes.overall,
                   [&](const Row& weights) { return weightedMean(nodes, own.nodes, weights); });
    }
  }
}

}  // namespace

HeldOutPredictions predictHeldOut(Locator& locator, const Matrix& x, const Targets& targets,
                                  const NodeMeans& nodes, const HoldOut& holdOut, const Indices& labels) {
  const Space& space = locator.model().space;
  const Clusters clusters =
      findClusters(x, space.pointsOf(x, listOf(allRows(x.rows()))), holdOut.groups, labels);
  FoldPlan plan;
  if (holdOut.groups.size() > 0 || holdOut.times.size() > 0)
    plan = planFolds(holdOut, clusters, labels, Random(0).permutation(x.rows()));
  TemperatureTrials trials(targets);
  if (plan.split == Split::kRandom) {
    leaveOutClusters(locator, x, clusters, nodes, targets, trials);
  } else {
    refitWithoutFolds(locator, x, plan.folds, targets, trials);
  }
  return trials.best(plan.split);
}

}  // namespace initlab
