#include "core/gtm/noise.h"

#include <algorithm>
#include <cmath>

#include "core/errors.h"

namespace initlab {

void Noise::setVariance(double wanted, Notices& notices) {
  constexpr const char* kAtFloor = "noise-at-floor";
  if (!std::isfinite(wanted)) failOverflow();
  variance = std::max(wanted, floor);
  notices.withdraw(kAtFloor);
  if (wanted > floor || floorKind == NoiseFloorKind::kValidated) return;
  notices.add(kAtFloor,
              "The noise variance is at its floor: the map has memorised the rows, or started with no "
              "spread left to explain.");
}

}  // namespace initlab
