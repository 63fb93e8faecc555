// Given its node y, a gap's expected value is the node's own. In a reduced model the known features also say
// where along the axes the row lies: the expected value is then y + (1 − v/σ²)(t − P y), as in evidence.cpp.

#include "core/gtm/query/fill.h"

#include <cmath>
#include <utility>
#include <vector>

#include "core/math/rows.h"
#include "core/math/simd.h"

namespace initlab {

Matrix fill(Locator& locator, Matrix x) {
  const Gtm& model = locator.model();
  Matrix filled = model.space.encoder.expand(x);
  std::vector<int> gapped;
  for (int i = 0; i < filled.rows(); ++i) {
    if (filled.row(i).hasNaN()) gapped.push_back(i);
  }
  const Observations table(model.space, pickRows(std::exchange(x, {}), gapped));
  const Matrix nodes = sheetAt(model.sheet, pickRows(model.sheet.latent, listOf(locator.activeNodes())));
  Matrix expected;
  locator.forEachRow(table, model.mixture.cutoff, [&](const ScoredRow& row) {
    const RowPosterior& posterior = row.posterior;
    expected.setZero(1, nodes.cols());
    for (Index k = 0; k < posterior.count; ++k)
      simd::addScaled(expected.data(), posterior.responsibilities[k], rowData(nodes, posterior.nodes[k]),
                      nodes.cols());
    if (const auto& reduction = model.space.reduction)
      expected += (1 - reduction->variance / model.noise.variance) * row.evidence()->residual(expected);
    expected = model.space.toUserUnits(std::move(expected));
    double* cells = rowData(filled, gapped[row.index]);
    for (Index j = 0; j < filled.cols(); ++j) {
      if (std::isnan(cells[j])) cells[j] = model.space.encoder.withinRange(j, expected(0, j));
    }
  });
  return filled;
}

}  // namespace initlab
