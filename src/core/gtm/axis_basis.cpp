#include "core/gtm/axis_basis.h"

#include <algorithm>
#include <cmath>

#include "core/gtm/latent.h"
#include "core/math/simd.h"

namespace initlab {

AxisBasis::AxisBasis(Index side, double direction, double variance, double cutoff)
    : side(side),
      values(side),
      direction_(direction),
      variance_(variance),
      cutoff_(cutoff),
      positions_(side),
      slopes_(side) {
  for (Index step = 0; step < side; ++step) positions_[step] = gridPosition(step, side);
}

void AxisBasis::moveTo(double coordinate) {
  coordinate_ = direction_ * coordinate;
  const auto last = static_cast<double>(side - 1);
  // The margin keeps rounding from dropping a centre that is just within the cutoff.
  const double radius = std::sqrt(2 * variance_ * cutoff_) * (1 + 1e-9);
  const auto indexAt = [&](double place) { return std::clamp((place + 1) / 2 * last, 0.0, last); };
  first = static_cast<Index>(std::ceil(indexAt(coordinate_ - radius)));
  count = static_cast<Index>(indexAt(coordinate_ + radius)) + 1 - first;
  values.head(count) = offsets().square() / (-2 * variance_);
  simd::exponentiate(values.data(), count, -cutoff_);
}

const Row& AxisBasis::slopes() {
  slopes_.head(count) = values.head(count).array() * offsets() * (direction_ / variance_);
  return slopes_;
}

std::optional<AxisBases> separableBasis(const Sheet& sheet, double cutoff) {
  const Matrix& centres = sheet.centres;
  if (sheet.basis != Basis::kGaussian || !sheet.basisVariance || centres.cols() != 2) return std::nullopt;
  const Index height = (centres.col(0).array() == centres(0, 0)).count();
  const Index width = centres.rows() / height;
  if (height < 2 || width < 2 || width * height != centres.rows() || centres != regularGrid({width, height}))
    return std::nullopt;
  return AxisBases{AxisBasis(width, 1, *sheet.basisVariance, cutoff),
                   AxisBasis(height, -1, *sheet.basisVariance, cutoff)};
}

}  // namespace initlab
