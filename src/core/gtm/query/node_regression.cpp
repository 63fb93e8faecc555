#include "core/gtm/query/node_regression.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include "core/errors.h"
#include "core/math/nearest.h"
#include "core/math/product.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

// If rows are taken out of a node, and less than this share of its mass is left, the rest is rounding.
constexpr double kLeastMassLeft = 1e-9;

// Sums Σ R_nk and Σ R_nk v_n over the rows n for each node k, where R holds the responsibilities and v the
// targets. Far from every row all of a node's R_nk underflow, though the quotient of the sums is well
// defined. So, as in a running log-sum-exp, its sums are kept in units of e^(its highest score so far).
class NodeSums {
 public:
  NodeSums(Index nodes, const Targets& targets)
      : targets_(targets),
        logUnits_(Row::Constant(nodes, std::numeric_limits<double>::lowest())),
        mass_(Row::Zero(nodes)),
        sums_(Matrix::Zero(nodes, targets.columns)),
        terms_(nodes) {}

  void addRow(Index row, const RowPosterior& posterior, const Indices& activeNodes) {
    for (Index k = 0; k < posterior.count; ++k) {
      const int node = activeNodes[posterior.nodes[k]];
      if (posterior.scores[k] > logUnits_[node]) changeUnit(node, posterior.scores[k]);
      terms_[k] = posterior.scores[k] - logUnits_[node];
    }
    simd::exponentiate(terms_.data(), posterior.count, -kRoundingCutoff);
    for (Index k = 0; k < posterior.count; ++k) {
      const int node = activeNodes[posterior.nodes[k]];
      const double responsibility = terms_[k] / posterior.total;
      mass_[node] += responsibility;
      targets_.addTo(rowData(sums_, node), row, responsibility);
    }
  }

  [[nodiscard]] bool hasRows(Index node) const { return mass_[node] > 0; }
  [[nodiscard]] double mass(Index node) const { return mass_[node] * std::exp(logUnits_[node]); }
  [[nodiscard]] Row mean(Index node) const { return sums_.row(node) / mass_[node]; }

 private:
  void changeUnit(Index node, double logUnit) {
    const double factor = std::exp(logUnits_[node] - logUnit);
    mass_[node] *= factor;
    sums_.row(node) *= factor;
    logUnits_[node] = logUnit;
  }

  const Targets& targets_;
  Row logUnits_;
  Row mass_;
  Matrix sums_;
  // Scratch space for one row.
  Row terms_;
};

// Gives each latent point itself if it has rows, and otherwise the nearest that has.
Indices nearestWithRows(const Matrix& latent, const NodeSums& sums) {
  std::vector<int> occupied;
  std::vector<int> empty;
  for (int node = 0; node < latent.rows(); ++node) {
    if (sums.hasRows(node)) {
      occupied.push_back(node);
    } else {
      empty.push_back(node);
    }
  }
  const Nearest nearest = findNearest(pickRows(latent, empty), pickRows(latent, occupied), 1);
  Indices sources = allRows(latent.rows());
  for (Index i = 0; i < std::ssize(empty); ++i) sources[empty[i]] = occupied[nearest(i, 0)];
  return sources;
}

}  // namespace

Targets Targets::pick(RowList rows) const {
  Targets picked{columns, Indices(std::ssize(rows)), pickRows(values, rows)};
  for (Index i = 0; i < std::ssize(rows); ++i) picked.firstColumns[i] = firstColumns[rows[i]];
  return picked;
}

void Targets::addTo(double* sum, Index row, double weight) const {
  simd::addScaled(sum + firstColumns[row], weight, rowData(values, row), values.cols());
}

NodeMeans averageOverNodes(Locator& locator, Matrix x, const Targets& targets) {
  const Gtm& model = locator.model();
  const Index nodes = model.sheet.latent.rows();
  NodeSums sums(nodes, targets);
  Row overallSum = Row::Zero(targets.columns);
  double rows = 0;
  const double cutoff = model.mixture.landscapeCutoff.value_or(std::numeric_limits<double>::infinity());
  locator.forEachRow(Observations(model.space, std::move(x)), cutoff, [&](const ScoredRow& row) {
    if (row.coverage.features == 0) return;
    sums.addRow(row.index, row.posterior, locator.activeNodes());
    targets.addTo(overallSum.data(), row.index, 1);
    ++rows;
  });
  if (rows == 0) failTable(ErrorCode::kTooFewRows, "needs a row that has both a known cell and a value");

  NodeMeans result{Matrix(nodes, targets.columns), Row(nodes), overallSum / rows};
  const Indices sources = nearestWithRows(model.sheet.latent, sums);
  for (Index node = 0; node < nodes; ++node) {
    result.means.row(node) = sums.mean(sources[node]);
    result.mass[node] = sums.mass(node);
  }
  return result;
}

NodePosterior posteriorOf(const Locator& locator, const ScoredRow& row) {
  const RowPosterior& posterior = row.posterior;
  const Index count = posterior.count;
  return {static_cast<int>(row.index), locator.activeNodes()(posterior.nodes.head(count)),
          posterior.scores.head(count), posterior.responsibilities.head(count)};
}

Row Neighbourhood::predict(double temperature) const {
  Row weights = scores / temperature;
  simd::exponentiate(weights.data(), weights.size(), -kUnderflowCutoff);
  return multiply(weights, means) / weights.sum();
}

Neighbourhood neighbourhoodOf(const NodePosterior& posterior, const Matrix& means) {
  Matrix ofNodes(posterior.nodes.size(), means.cols());
  for (Index k = 0; k < ofNodes.rows(); ++k) ofNodes.row(k) = means.row(posterior.nodes[k]);
  return {posterior.scores, std::move(ofNodes)};
}

Neighbourhood neighbourhoodWithout(const NodePosterior& posterior, std::span<const NodePosterior> removed,
                                   const NodeMeans& nodes, const Targets& targets) {
  const Indices& own = posterior.nodes;
  const Row fullMass = nodes.mass(own);
  Row mass = fullMass;
  Matrix sums = scaledRows(neighbourhoodOf(posterior, nodes.means).means, fullMass);
  for (const NodePosterior& other : removed) {
    // Both lists of nodes rise, so one walk finds those that they share.
    Index k = 0;
    for (Index j = 0; j < other.nodes.size(); ++j) {
      while (k < own.size() && own[k] < other.nodes[j]) ++k;
      if (k == own.size() || own[k] != other.nodes[j]) continue;
      mass[k] -= other.responsibilities[j];
      targets.addTo(rowData(sums, k), other.row, -other.responsibilities[j]);
    }
  }

  Neighbourhood rest{Row(own.size()), Matrix(own.size(), targets.columns)};
  Index kept = 0;
  for (Index k = 0; k < own.size(); ++k) {
    if (!(mass[k] > kLeastMassLeft * fullMass[k])) continue;
    rest.scores[kept] = posterior.scores[k];
    rest.means.row(kept) = sums.row(k) / mass[k];
    ++kept;
  }
  rest.scores.conservativeResize(kept);
  rest.means.conservativeResize(kept, Eigen::NoChange);
  return rest;
}

}  // namespace initlab
