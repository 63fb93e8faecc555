// Node k's mean of a target v is Σ_n R_nk v_n / Σ_n R_nk. Far from every row all its R_nk underflow, so
// each node's sums are kept relative to the largest score, less its row's best, that the node has had.

#include "core/gtm/query/node_regression.h"

#include <array>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include "core/errors.h"
#include "core/math/nearest.h"
#include "core/math/rows.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

// Terms are relative to a largest of 1, so this drops nothing that matters, and keeps products normal.
constexpr double kRelativeCutoff = 300;
constexpr std::array kSoftnesses{1.0, 2.0, 4.0, 8.0};
// A softer reading must cut the squared error to this share.
constexpr double kClearlyBetter = 0.98;
// This many rows are left out in turn, which gives an error rate to about a point.
constexpr Count kMostLeftOut = 2'000;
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

// Predicts a row's targets with that row taken out of each node's mean. `row` is its number among the
// targets.
Row predictWithout(int row, const RowPosterior& posterior, const Row& weights, const Indices& activeNodes,
                   const NodeMeans& nodes, const Targets& targets) {
  Row predicted = Row::Zero(targets.columns);
  double total = 0;
  double own = 0;
  for (Index k = 0; k < posterior.count; ++k) {
    const int node = activeNodes[posterior.nodes[k]];
    const double rest = nodes.mass[node] - posterior.responsibilities[k];
    if (!(rest > kLeastRest * nodes.mass[node])) continue;
    simd::addScaled(predicted.data(), weights[k] * nodes.mass[node] / rest, rowData(nodes.means, node),
                    predicted.size());
    own += weights[k] * posterior.responsibilities[k] / rest;
    total += weights[k];
  }
  simd::addScaled(predicted.data() + targets.first[row], -own, rowData(targets.runs, row),
                  targets.runs.cols());
  return total > 0 ? predicted / total : nodes.overall;
}

double squaredError(Row predicted, int row, const Targets& targets) {
  simd::addScaled(predicted.data() + targets.first[row], -1, rowData(targets.runs, row), targets.runs.cols());
  predicted.array() *= targets.errorWeights.array();
  return simd::dot(predicted.data(), predicted.data(), predicted.size());
}

}  // namespace

void soften(const RowPosterior& posterior, double softness, Row& weights) {
  weights.resize(posterior.scores.size());
  for (Index k = 0; k < posterior.count; ++k) weights[k] = posterior.scores[k] / softness;
  simd::exponentiate(weights.data(), posterior.count, -kUnderflowCutoff);
}

NodeRegression regressOnNodes(Locator& locator, Matrix x, const Targets& targets) {
  std::vector<int> withTargets;
  for (int row = 0; row < x.rows(); ++row) {
    if (targets.first[row] >= 0) withTargets.push_back(row);
  }
  Indices leftOut = evenlySpaced(std::ssize(withTargets), kMostLeftOut);
  for (int& row : leftOut) row = withTargets[row];
  const Observations table(locator.model().space, pickRows(x, listOf(leftOut)));
  NodeRegression result{averageOverNodes(locator, std::move(x), targets), {}};

  std::vector<int>& rows = result.leftOut.rows;
  std::vector<Matrix> predicted(kSoftnesses.size(), Matrix::Zero(leftOut.size(), targets.columns));
  std::array<double, kSoftnesses.size()> errors{};
  Row weights;
  locator.forEachRow(table, locator.model().mixture.cutoff, [&](const ScoredRow& located) {
    if (located.coverage.features == 0) return;
    const int row = leftOut[located.index];
    for (size_t s = 0; s < kSoftnesses.size(); ++s) {
      soften(located.posterior, kSoftnesses[s], weights);
      const Row prediction =
          predictWithout(row, located.posterior, weights, locator.activeNodes(), result.nodes, targets);
      errors[s] += squaredError(prediction, row, targets);
      predicted[s].row(std::ssize(rows)) = prediction;
    }
    rows.push_back(row);
  });
  size_t best = 0;
  for (size_t s = 1; s < errors.size(); ++s) best = errors[s] < kClearlyBetter * errors[best] ? s : best;
  result.leftOut.predicted = std::move(predicted[best]);
  result.leftOut.softness = kSoftnesses[best];
  return result;
}

}  // namespace initlab
