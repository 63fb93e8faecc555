// Node k's mean of a target v is Σ_n R_nk v_n / Σ_n R_nk. Far from every row all its R_nk underflow, so
// each node's sums are kept relative to the largest score, less its row's best, that the node has had.

#include "core/gtm/query/node_regression.h"

#include <algorithm>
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

}  // namespace

Targets Targets::pick(RowList rows) const {
  Targets picked{columns, Indices(std::ssize(rows)), pickRows(runs, rows), errorWeights};
  for (Index i = 0; i < picked.first.size(); ++i) picked.first[i] = first[rows[i]];
  return picked;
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
    if (row.coverage.features == 0) return;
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

void soften(const Row& scores, Index count, double temperature, Row& weights) {
  if (weights.size() < count) weights.resize(count);
  for (Index k = 0; k < count; ++k) weights[k] = scores[k] / temperature;
  simd::exponentiate(weights.data(), count, -kUnderflowCutoff);
}

}  // namespace initlab
