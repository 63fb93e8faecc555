#include "core/gtm/convergence.h"

namespace initlab {
namespace {

// Raising either ends training sooner.
constexpr double kFixedTolerance = 1e-4;
constexpr double kTolerancePerDimension = 0.01;

}  // namespace

double defaultTolerance(ToleranceRule rule, Index dimensions) {
  if (rule == ToleranceRule::kFixed) return kFixedTolerance;
  return kTolerancePerDimension * static_cast<double>(dimensions);
}

}  // namespace initlab
