#include "core/gtm/query/held_out.h"

#include <algorithm>
#include <utility>

#include "core/math/random.h"
#include "core/math/rows.h"

namespace initlab {
namespace {

// A higher temperature must cut the squared error to this share. Raising it to 1 adds 1% to the loss on new
// rows, as the choice then follows chance.
constexpr double kClearlyBetter = 0.98;
// This many rows are scored, which gives an error rate to about a point.
constexpr Index kMostScored = 2'000;

// Reports the posterior of each listed row that has a known cell. The others have no part in any node's mean.
void forEachPosterior(Locator& locator, const Matrix& x, RowList rows, auto onPosterior) {
  const Observations table(locator.model().space, pickRows(x, rows));
  locator.forEachRow(table, locator.model().mixture.cutoff, [&](const ScoredRow& row) {
    if (row.coverage.features == 0) return;
    NodePosterior posterior = posteriorOf(locator, row);
    posterior.row = rows[row.index];
    onPosterior(std::move(posterior));
  });
}

// Gathers the predictions of held-out rows at every temperature.
class TemperatureTrials {
 public:
  // The temperatures double from 1. Past the posterior's cutoff, all of a row's nodes would count about
  // alike.
  TemperatureTrials(const Targets& targets, const Row& errorWeights, double cutoff)
      : targets_(targets), errorWeights_(errorWeights) {
    for (int temperature = 1; temperature <= cutoff; temperature *= 2)
      trials_.emplace_back().temperature = temperature;
  }

  // A row whose neighbourhood is empty is predicted by the baseline.
  void add(int row, const Neighbourhood& neighbourhood, const Row& baseline) {
    rows_.push_back(row);
    baselines_.push_back(baseline);
    for (Trial& trial : trials_) {
      const Row predicted =
          neighbourhood.scores.size() > 0 ? neighbourhood.predict(trial.temperature) : baseline;
      trial.predicted.push_back(predicted);
      trial.squaredError += squaredError(predicted, row);
    }
  }

  [[nodiscard]] HeldOutPredictions best(Split split) const {
    const Trial* best = &trials_.front();
    for (const Trial& trial : trials_) {
      if (trial.squaredError < kClearlyBetter * best->squaredError) best = &trial;
    }
    return {split, rows_, best->predicted, baselines_, best->temperature};
  }

 private:
  struct Trial {
    double temperature;
    std::vector<Row> predicted;
    double squaredError;
  };

  [[nodiscard]] double squaredError(Row predicted, int row) const {
    targets_.addTo(predicted.data(), row, -1);
    return predicted.cwiseProduct(errorWeights_).squaredNorm();
  }

  const Targets& targets_;
  const Row& errorWeights_;
  std::vector<int> rows_;
  std::vector<Row> baselines_;
  std::vector<Trial> trials_;
};

// A row's cluster is itself and its copies.
void leaveOutClusters(Locator& locator, const Matrix& x, const Clusters& clusters, const NodeMeans& nodes,
                      const Targets& targets, TemperatureTrials& trials) {
  const std::vector<std::vector<int>> members = membersOf(clusters);
  for (const int row : fixedSample(allRows(x.rows()), kMostScored)) {
    std::vector<NodePosterior> cluster;
    forEachPosterior(locator, x, members[clusters.numbers[row]],
                     [&](NodePosterior posterior) { cluster.push_back(std::move(posterior)); });
    const auto own = std::ranges::find(cluster, row, &NodePosterior::row);
    if (own != cluster.end())
      trials.add(row, neighbourhoodWithout(*own, cluster, nodes, targets), nodes.overall);
  }
}

void refitWithoutFolds(Locator& locator, const Matrix& x, const std::vector<Fold>& folds,
                       const Targets& targets, TemperatureTrials& trials) {
  for (const Fold& fold : folds) {
    const NodeMeans nodes =
        averageOverNodes(locator, pickRows(x, fold.training), targets.pick(fold.training));
    const Index scored = std::min(std::ssize(fold.heldOut), kMostScored / std::ssize(folds));
    forEachPosterior(locator, x, RowList(fold.heldOut).first(scored), [&](const NodePosterior& posterior) {
      trials.add(posterior.row, neighbourhoodOf(posterior, nodes.means), nodes.overall);
    });
  }
}

}  // namespace

HeldOutPredictions predictHeldOut(Locator& locator, const Matrix& x, const Targets& targets,
                                  const Row& errorWeights, const NodeMeans& nodes, const HoldOut& holdOut,
                                  const Indices& labels) {
  const Space& space = locator.model().space;
  const Clusters clusters =
      findClusters(x, space.pointsOf(x, listOf(allRows(x.rows()))), holdOut.groups, labels);
  FoldPlan plan;
  if (holdOut.groups.size() > 0 || holdOut.times.size() > 0)
    plan = planFolds(holdOut, clusters, labels, Random(0).permutation(x.rows()));
  TemperatureTrials trials(targets, errorWeights, locator.model().mixture.cutoff);
  if (plan.split == Split::kRandom) {
    leaveOutClusters(locator, x, clusters, nodes, targets, trials);
  } else {
    refitWithoutFolds(locator, x, plan.folds, targets, trials);
  }
  return trials.best(plan.split);
}

}  // namespace initlab
