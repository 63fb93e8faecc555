#include "core/gtm/space.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/math/product.h"

namespace initlab {

Matrix Space::pointsOf(const Matrix& x, RowList rows) const {
  if (!reduction) return encoder.encode(pickRows(x, rows));
  // Rows are encoded a block at a time, so that a wide table is never copied whole.
  Matrix points(std::ssize(rows), dimensions());
  for (Index start = 0; start < points.rows(); start += kRowsInCache) {
    const Index count = std::min(kRowsInCache, points.rows() - start);
    points.middleRows(start, count) =
        reduction->roughCoordinates(encoder.encode(pickRows(x, rows.subspan(start, count))));
  }
  return points;
}

Matrix Space::toEncoded(Matrix points) const {
  if (reduction) return multiply(points, reduction->axes);
  return points;
}

Matrix Space::toUserUnits(Matrix points) const {
  Matrix rows = toEncoded(std::move(points));
  encoder.decode(rows);
  return rows;
}

const Scaling* Space::plainScaling() const {
  return encoder.onlyScales() && !reduction ? &encoder.scaling : nullptr;
}

Row Space::logScales() const {
  Row logs = encoder.scaling.scale;
  for (double& scale : logs) scale = std::log(scale);
  return logs;
}

Matrix Space::toPublicWeights(Matrix weights) const {
  weights = toEncoded(std::move(weights));
  if (!encoder.standardize) weights.bottomRows<1>() += encoder.scaling.mean;
  return weights;
}

Matrix Space::fromPublicWeights(Matrix weights) const {
  if (!encoder.standardize) weights.bottomRows<1>() -= encoder.scaling.mean;
  return weights;
}

Matrix Space::roundedAsStored(Matrix weights) const {
  // A reduced map's weights are stored as they are.
  if (reduction) return weights;
  return fromPublicWeights(toPublicWeights(std::move(weights)));
}

}  // namespace initlab
