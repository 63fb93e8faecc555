// The draw is stratified, so every part of the map gets its share with hardly any chance in it.

#include "core/gtm/query/prototypes.h"

#include "core/gtm/design.h"
#include "core/math/rows.h"

namespace initlab {

Matrix drawPrototypes(const Gtm& model, Index count) {
  const Row shares = model.mixture.relativeProportions(model.sheet.latent.rows());
  const double step = shares.sum() / static_cast<double>(count);
  Random random(0);
  const Indices places = random.permutation(count);
  Indices nodes(count);
  int node = 0;
  double cumulative = shares[0];
  for (Index drawn = 0; drawn < count; ++drawn) {
    // A draw has a place of its own within its step, or a regular grid could fall in step with the draws.
    const double wanted = (static_cast<double>(drawn) + random.uniform()) * step;
    while (cumulative <= wanted && node + 1 < shares.size()) {
      ++node;
      cumulative += shares[node];
    }
    nodes[places[drawn]] = node;
  }
  return sheetAt(model.sheet, pickRows(model.sheet.latent, listOf(nodes)));
}

}  // namespace initlab
