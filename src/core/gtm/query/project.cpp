// A row's mean on the map is Σ R_k z_k, and its mode is the z_k with the largest R_k
// (Netlab's gtmlmean and gtmlmode).

#include "core/gtm/query/project.h"

#include <cmath>
#include <utility>

#include "core/size_limits.h"

namespace initlab {
namespace {

double meanAlong(const Matrix& latent, Index axis, const Indices& activeNodes,
                 const RowPosterior& posterior) {
  double mean = 0;
  for (Index k = 0; k < posterior.count; ++k)
    mean += posterior.responsibilities[k] * latent(activeNodes[posterior.nodes[k]], axis);
  return mean;
}

}  // namespace

Projection project(Locator& locator, Matrix x) {
  const Gtm& model = locator.model();
  const Matrix& latent = model.sheet.latent;
  const Index rows = x.rows();
  const Index dimensions = latent.cols();
  const Observations table(model.space, std::move(x));
  Projection result{Matrix(rows, dimensions),
                    Matrix::Zero(rows, dimensions),
                    Matrix(rows, dimensions),
                    Indices(rows),
                    Row(rows),
                    {}};
  if (model.calibration) result.typicality.emplace(rows);
  Placer& placer = locator.placer();
  locator.forEachRow(table, model.mixture.cutoff, [&](const ScoredRow& row) {
    const RowPosterior& posterior = row.posterior;
    double* mean = rowData(result.means, row.index);
    for (Index l = 0; l < dimensions; ++l) mean[l] = meanAlong(latent, l, locator.activeNodes(), posterior);
    placer.keepOnMap(mean);
    const int mode = locator.activeNodes()[posterior.likeliest()];
    result.nodeIndices[row.index] = mode;
    result.modes.row(row.index) = latent.row(mode);
    const int first = locator.firstNodeOf(row);
    result.positions.row(row.index) = latent.row(first);
    placer.place(row.target, row.evidence(), first, rowData(result.positions, row.index));
    result.logDensity[row.index] = row.logDensity;
    if (model.calibration)
      (*result.typicality)[row.index] = model.calibration->typicality(row.logDensity, row.coverage);
  });
  return result;
}

Matrix responsibilities(Locator& locator, Matrix x) {
  const Gtm& model = locator.model();
  checkCells("the responsibilities", x.rows(), model.sheet.latent.rows());
  Matrix result = Matrix::Zero(x.rows(), model.sheet.latent.rows());
  locator.forEachRow(Observations(model.space, std::move(x)), kUnderflowCutoff, [&](const ScoredRow& row) {
    const RowPosterior& posterior = row.posterior;
    for (Index k = 0; k < posterior.count; ++k)
      result(row.index, locator.activeNodes()[posterior.nodes[k]]) = posterior.responsibilities[k];
  });
  return result;
}

}  // namespace initlab
