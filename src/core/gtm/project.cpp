// A row's mean on the map is Σ R_k z_k, and its mode is the z_k with the largest R_k
// (Netlab's gtmlmean and gtmlmode).

#include "core/gtm/project.h"

#include <algorithm>
#include <cmath>

#include "core/gtm/basis.h"
#include "core/gtm/posterior.h"
#include "core/gtm/scorer.h"
#include "core/simd.h"
#include "core/size_limits.h"

namespace initlab {

Projection project(const Gtm& model, Matrix x) {
  const Index dimensions = model.latent.cols();
  model.scaling.apply(x);
  Posterior posterior(model, designMatrix(model, model.latent), kPosteriorBlockRows);
  Projection result{Matrix::Zero(x.rows(), dimensions), Matrix(x.rows(), dimensions), Row(x.rows())};
  for (Index row = 0; row < x.rows(); ++row) {
    const Index place = row % kPosteriorBlockRows;
    if (place == 0) posterior.compute(rowData(x, row), std::min(kPosteriorBlockRows, x.rows() - row));
    const auto nodes = posterior.nodes(place);
    const auto shares = posterior.responsibilities(place);
    size_t mode = 0;
    for (size_t k = 0; k < nodes.size(); ++k) {
      simd::addScaled(rowData(result.means, row), shares[k], rowData(model.latent, nodes[k]), dimensions);
      if (shares[k] > shares[mode] || (shares[k] == shares[mode] && nodes[k] < nodes[mode])) mode = k;
    }
    result.modes.row(row) = model.latent.row(nodes[mode]);
    result.logDensity[row] = posterior.logDensity(place);
  }
  // Rounding in the sum must not carry a mean off the edge of the map.
  for (Index l = 0; l < dimensions; ++l) {
    const auto axis = model.latent.col(l);
    result.means.col(l) = result.means.col(l).cwiseMax(axis.minCoeff()).cwiseMin(axis.maxCoeff());
  }
  return result;
}

Matrix responsibilities(const Gtm& model, Matrix x) {
  checkCells("the responsibilities", x.rows(), model.latent.rows());
  model.scaling.apply(x);
  Scorer scorer(designMatrix(model, model.latent), centredWeights(model), model.noiseVariance);
  Matrix result(x.rows(), model.latent.rows());
  for (Index row = 0; row < x.rows(); ++row) {
    scorer.scoreAll(rowData(x, row), rowData(result, row));
    for (double& term : result.row(row)) term = std::exp(term);
    simd::scale(rowData(result, row), 1 / simd::sum(rowData(result, row), result.cols()), result.cols());
  }
  return result;
}

}  // namespace initlab
