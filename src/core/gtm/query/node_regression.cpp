// Node k's mean of a target v is Σ_n R_nk v_n / Σ_n R_nk. Far from every row all its R_nk underflow, so
// each node's sums are kept relative to the largest score, less its row's best, that the node has had.

#include "core/gtm/query/node_regression.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "core/errors.h"
#include "core/gtm/query/copies.h"
#include "core/math/nearest.h"
#include "core/math/rows.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

// Terms are relative to a largest of 1, so this drops nothing that matters, and keeps products normal.
constexpr double kRelativeCutoff = 300;
constexpr std::array kSoftnesses{1.0, 2.0, 4.0, 8.0, 16.0};
// A softer reading must cut the squared error to this share.
constexpr double kClearlyBetter = 0.98;
// This many rows are left out in turn, which gives an error rate to about a point.
constexpr Index kMostLeftOut = 2'000;
// The posteriors of this many, and of their copies, are held at one time.
constexpr Index kLeftOutAtOnce = 64;
// What is left of a node's mass without a row must be more than rounding.
constexpr double kLeastRest = 1e-9;

// An inactive node, or any other that no row reaches, takes after the nearest node that has rows.
void spreadToEmptyNodes(const Matrix& latent, const Row& totals, Matrix& means) {
  std::vector<int> reached;
  std::vector<int> empty;
  for (int node = 0; node < totals.size(); ++node) (totals[node] > 0 ? reached : empty).push_back(node);
  if (reached.empty())
    failTable(ErrorCode::kTooFewRows, "needs a row that has both a known cell and a value");
  const Nearest nearest = findNearest(pickRows(latent, empty), pickRows(latent, reached), 1);
  for (Index i = 0; i < std::ssize(empty); ++i) means.row(empty[i]) = means.row(reached[nearest(i, 0)]);
}

NodeMeans averageOverNodes(Locator& locator, Matrix x, const Targets& targets) {
  const Gtm& model = locator.model();
  const Index nodes = model.sheet.latent.rows();
  const Index width = targets.runs.cols();
  Matrix sums = Matrix::Zero(nodes, targets.columns);
  Row totals = Row::Zero(nodes);
  Row largest = Row::Constant(nodes, std::numeric_limits<double>::lowest());
  Row terms(nodes);
  Row overall = Row::Zero(targets.columns);
  double rows = 0;

  const double cutoff = model.mixture.landscapeCutoff.value_or(std::numeric_limits<double>::infinity());
  locator.forEachRow(Observations(model.space, std::move(x)), cutoff, [&](const ScoredRow& row) {
    const int first = targets.first[row.index];
    if (first < 0 || row.coverage.features == 0) return;
    const RowPosterior& posterior = row.posterior;
    for (Index k = 0; k < posterior.count; ++k) {
      const int node = locator.activeNodes()[posterior.nodes[k]];
      if (const double score = posterior.scores[k]; score > largest[node]) {
        const double shrink = std::exp(largest[node] - score);
        sums.row(node) *= shrink;
        totals[node] *= shrink;
        largest[node] = score;
      }
      terms[k] = posterior.scores[k] - largest[node];
    }
    simd::exponentiate(terms.data(), posterior.count, -kRelativeCutoff);
    const double* run = rowData(targets.runs, row.index);
    for (Index k = 0; k < posterior.count; ++k) {
      const int node = locator.activeNodes()[posterior.nodes[k]];
      const double share = terms[k] / posterior.total;
      totals[node] += share;
      simd::addScaled(rowData(sums, node) + first, share, run, width);
    }
    simd::addScaled(overall.data() + first, 1, run, width);
    ++rows;
  });

  for (Index node = 0; node < nodes; ++node) sums.row(node) /= totals[node];
  spreadToEmptyNodes(model.sheet.latent, totals, sums);
  for (Index node = 0; node < nodes; ++node) totals[node] *= std::exp(largest[node]);
  return {std::move(sums), totals, overall / rows};
}

// The rows to leave out, each followed by those of its copies that have targets.
struct HeldOutGroups {
  Matrix table;
  // Each row of the table has this number among the targets.
  std::vector<int> rows;
  // Group i is from starts[i] up to starts[i + 1].
  std::vector<int> starts{0};
};

HeldOutGroups drawGroups(const Space& space, const Matrix& x, const Targets& targets) {
  Indices withTargets(x.rows());
  Index count = 0;
  for (int row = 0; row < x.rows(); ++row) {
    if (targets.first[row] >= 0) withTargets[count++] = row;
  }
  const Indices drawn = fixedSample(withTargets.head(count), kMostLeftOut);
  const std::vector<std::vector<int>> copies = findCopiesOf(space, x, drawn);
  HeldOutGroups groups;
  for (Index i = 0; i < drawn.size(); ++i) {
    groups.rows.push_back(drawn[i]);
    for (const int copy : copies[i]) {
      if (targets.first[copy] >= 0) groups.rows.push_back(copy);
    }
    groups.starts.push_back(static_cast<int>(groups.rows.size()));
  }
  groups.table = pickRows(x, groups.rows);
  return groups;
}

// A posterior that outlives its callback.
struct HeldOutRow {
  // This is its number among the targets.
  int row = 0;
  // These are latent points. A row with no known cell has none, as it has no part in any node's mean.
  Indices nodes;
  Row scores;
  Row responsibilities;
};

std::vector<HeldOutRow> locateRows(Locator& locator, const HeldOutGroups& groups, int first, int end) {
  std::vector<HeldOutRow> located(end - first);
  const Observations table(locator.model().space, groups.table.middleRows(first, end - first));
  locator.forEachRow(table, locator.model().mixture.cutoff, [&](const ScoredRow& scored) {
    const RowPosterior& posterior = scored.posterior;
    const Index count = scored.coverage.features > 0 ? posterior.count : 0;
    HeldOutRow& held = located[scored.index];
    held = {groups.rows[first + scored.index], Indices(count), Row(count), Row(count)};
    for (Index k = 0; k < count; ++k) {
      held.nodes[k] = locator.activeNodes()[posterior.nodes[k]];
      held.scores[k] = posterior.scores[k];
      held.responsibilities[k] = posterior.responsibilities[k];
    }
  });
  return located;
}

// Predicts a row's targets with that row and its copies taken out of each node's mean.
class HoldOut {
 public:
  HoldOut(const NodeMeans& nodes, const Targets& targets)
      : nodes_(nodes),
        targets_(targets),
        removed_(Row::Zero(nodes.mass.size())),
        influence_(Row::Zero(nodes.mass.size())) {}

  // The row is the first of the group, and `weights` are those of its nodes.
  Row predict(std::span<const HeldOutRow> group, const Row& weights) {
    double* removed = removed_.data();
    double* influence = influence_.data();
    for (const HeldOutRow& held : group) {
      for (Index k = 0; k < held.nodes.size(); ++k) removed[held.nodes[k]] += held.responsibilities[k];
    }
    Row predicted = Row::Zero(targets_.columns);
    double total = 0;
    const Indices& ownNodes = group.front().nodes;
    for (Index k = 0; k < ownNodes.size(); ++k) {
      const int node = ownNodes[k];
      const double rest = nodes_.mass[node] - removed[node];
      if (!(rest > kLeastRest * nodes_.mass[node])) continue;
      influence[node] = weights[k] / rest;
      simd::addScaled(predicted.data(), influence[node] * nodes_.mass[node], rowData(nodes_.means, node),
                      predicted.size());
      total += weights[k];
    }
    for (const HeldOutRow& held : group) {
      double own = 0;
      for (Index k = 0; k < held.nodes.size(); ++k) {
        own += influence[held.nodes[k]] * held.responsibilities[k];
        removed[held.nodes[k]] = 0;
      }
      simd::addScaled(predicted.data() + targets_.first[held.row], -own, rowData(targets_.runs, held.row),
                      targets_.runs.cols());
    }
    for (const int node : ownNodes) influence[node] = 0;
    return total > 0 ? predicted / total : nodes_.overall;
  }

 private:
  const NodeMeans& nodes_;
  const Targets& targets_;
  // Both are 0 between calls. For each latent point, they hold the group's responsibilities, and how much a
  // unit of those counts in the prediction.
  Row removed_;
  Row influence_;
};

double squaredError(Row predicted, int row, const Targets& targets) {
  simd::addScaled(predicted.data() + targets.first[row], -1, rowData(targets.runs, row), targets.runs.cols());
  predicted.array() *= targets.errorWeights.array();
  return simd::dot(predicted.data(), predicted.data(), predicted.size());
}

LeaveOneOut leaveOut(Locator& locator, const HeldOutGroups& groups, const NodeMeans& nodes,
                     const Targets& targets) {
  const Index count = std::ssize(groups.starts) - 1;
  LeaveOneOut result;
  std::vector<Matrix> predicted(kSoftnesses.size(), Matrix::Zero(count, targets.columns));
  std::array<double, kSoftnesses.size()> errors{};
  HoldOut holdOut(nodes, targets);
  std::vector<HeldOutRow> located;
  int firstLocated = 0;
  Row weights;
  for (Index i = 0; i < count; ++i) {
    const int start = groups.starts[i];
    if (i % kLeftOutAtOnce == 0) {
      firstLocated = start;
      located = locateRows(locator, groups, start, groups.starts[std::min(i + kLeftOutAtOnce, count)]);
    }
    const std::span<const HeldOutRow> group(&located[start - firstLocated], groups.starts[i + 1] - start);
    const HeldOutRow& own = group.front();
    if (own.nodes.size() == 0) continue;
    for (size_t s = 0; s < kSoftnesses.size(); ++s) {
      soften(own.scores, own.scores.size(), kSoftnesses[s], weights);
      const Row prediction = holdOut.predict(group, weights);
      errors[s] += squaredError(prediction, own.row, targets);
      predicted[s].row(std::ssize(result.rows)) = prediction;
    }
    result.rows.push_back(own.row);
  }
  size_t best = 0;
  for (size_t s = 1; s < errors.size(); ++s) best = errors[s] < kClearlyBetter * errors[best] ? s : best;
  result.predicted = std::move(predicted[best]);
  result.softness = kSoftnesses[best];
  return result;
}

}  // namespace

void soften(const Row& scores, Index count, double softness, Row& weights) {
  if (weights.size() < count) weights.resize(count);
  for (Index k = 0; k < count; ++k) weights[k] = scores[k] / softness;
  simd::exponentiate(weights.data(), count, -kUnderflowCutoff);
}

NodeRegression regressOnNodes(Locator& locator, Matrix x, const Targets& targets) {
  const HeldOutGroups groups = drawGroups(locator.model().space, x, targets);
  NodeMeans nodes = averageOverNodes(locator, std::move(x), targets);
  LeaveOneOut leftOut = leaveOut(locator, groups, nodes, targets);
  return {std::move(nodes), std::move(leftOut)};
}

}  // namespace initlab
