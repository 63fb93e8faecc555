// Node k's mean of a quantity v is Σ_n R_nk v_n / Σ_n R_nk. Far from every row all its R_nk underflow, so
// each node's sums are kept relative to the largest log R_nk that it has met.

#include "core/gtm/landscape.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/gtm/basis.h"
#include "core/gtm/scorer.h"
#include "core/simd.h"

namespace initlab {
namespace {

struct NodeMeans {
  Matrix means;  // One row per quantity, one column per node.
  Row mass;
};

// Clamping changes nothing beside a largest term of 1, and keeps sums clear of slow subnormal numbers.
void exponentiateRelative(Row& logarithms) {
  logarithms = logarithms.cwiseMax(-300);
  simd::exponentiate(logarithms.data(), logarithms.size());
}

// Row n has values[n] for quantity quantities[n], and zero for the others.
NodeMeans averageOverNodes(const Gtm& model, Matrix x, const Indices& quantities, const Row& values) {
  const Index nodes = model.latent.rows();
  model.scaling.apply(x);
  Scorer scorer(designMatrix(model, model.latent), centredWeights(model), model.noiseVariance);
  Matrix sums = Matrix::Zero(quantities.maxCoeff() + 1, nodes);
  Row totals = Row::Zero(nodes);
  Row largest = Row::Constant(nodes, std::numeric_limits<double>::lowest());
  Row logShares(nodes);
  Row terms(nodes);

  for (Index row = 0; row < x.rows(); ++row) {
    scorer.scoreAll(rowData(x, row), logShares.data());
    terms = logShares;
    exponentiateRelative(terms);
    logShares.array() -= std::log(terms.sum());
    for (Index k = 0; k < nodes; ++k) {
      if (logShares[k] <= largest[k]) continue;
      const double shrink = std::exp(largest[k] - logShares[k]);
      sums.col(k) *= shrink;
      totals[k] *= shrink;
      largest[k] = logShares[k];
    }
    terms = logShares - largest;
    exponentiateRelative(terms);
    totals += terms;
    sums.row(quantities[row]) += values[row] * terms;
  }

  sums.array().rowwise() /= totals.array();
  for (Index k = 0; k < nodes; ++k) totals[k] *= std::exp(largest[k]);
  return {sums, totals};
}

}  // namespace

Landscape landscape(const Gtm& model, Matrix x, const Row& values) {
  const NodeMeans result = averageOverNodes(model, std::move(x), Indices::Zero(values.size()), values);
  // A weighted mean lies among its values, whatever rounding says.
  return {result.means.cwiseMax(values.minCoeff()).cwiseMin(values.maxCoeff()), result.mass};
}

ClassMap classMap(const Gtm& model, Matrix x, const Indices& labels) {
  const NodeMeans result = averageOverNodes(model, std::move(x), labels, Row::Ones(labels.size()));
  return {result.means.transpose(), result.mass};
}

}  // namespace initlab
