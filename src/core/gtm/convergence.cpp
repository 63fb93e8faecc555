#include "core/gtm/convergence.h"

#include <algorithm>

namespace initlab {
namespace {

constexpr double kFixedTolerance = 1e-4;
constexpr double kTolerancePerDimension = 0.005;
// Past the rows that a neighbour start samples by default, EM's share of the time grows with the table. So an
// iteration must gain more, up to this many times as much.
constexpr double kRowsAtLeastTolerance = 15'000;
constexpr double kMostToleranceFactor = 4;

}  // namespace

double defaultTolerance(ToleranceRule rule, Index rows, Index dimensions) {
  if (rule == ToleranceRule::kFixed) return kFixedTolerance;
  const double factor =
      std::clamp(static_cast<double>(rows) / kRowsAtLeastTolerance, 1.0, kMostToleranceFactor);
  return kTolerancePerDimension * factor * static_cast<double>(dimensions);
}

}  // namespace initlab
