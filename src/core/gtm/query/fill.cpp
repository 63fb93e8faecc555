// Given its node y, a gap's expected value is the node's own. In a reduced model the known features also say
// where along the axes the row lies: the expected value is then y + (1 − v/σ²)(t − P y), as in evidence.cpp.

#include "core/gtm/query/fill.h"

#include <cmath>
#include <utility>
#include <vector>

#include "core/gtm/query/regression_fill.h"
#include "core/math/rows.h"
#include "core/table/cells.h"

namespace initlab {
namespace {

// Gives each row's expected features under the map's own density, in the user's units.
Matrix expectByDensity(Locator& locator, Matrix x) {
  const Gtm& model = locator.model();
  Matrix points(x.rows(), model.space.dimensions());
  const Observations table(model.space, std::move(x));
  const Matrix nodes = sheetAt(model.sheet, pickRows(model.sheet.latent, listOf(locator.activeNodes())));
  locator.forEachRow(table, model.mixture.cutoff, [&](const ScoredRow& row) {
    Row point = row.posterior.meanOf(nodes);
    if (const auto& reduction = model.space.reduction)
      point += (1 - reduction->variance / model.noise.variance) * row.evidence()->residual(point);
    points.row(row.index) = point;
  });
  return model.space.toUserUnits(std::move(points));
}

}  // namespace

Matrix fill(Locator& locator, Matrix x) {
  const Gtm& model = locator.model();
  Matrix filled = model.space.encoder.expand(x);
  const std::vector<int> gapped = rowsWithGaps(filled);
  if (gapped.empty()) return filled;
  x = pickRows(x, gapped);
  const Matrix expected = model.regression ? expectByRegression(model, *model.regression, std::move(x))
                                           : expectByDensity(locator, std::move(x));
  for (Index i = 0; i < expected.rows(); ++i) {
    double* cells = rowData(filled, gapped[i]);
    for (Index j = 0; j < filled.cols(); ++j) {
      if (std::isnan(cells[j])) cells[j] = model.space.encoder.withinRange(j, expected(i, j));
    }
  }
  return filled;
}

}  // namespace initlab
