#include "core/gtm/convergence.h"

namespace initlab {
namespace {

// Gains in log-likelihood for each row. A neighbour start is near its end already: going on to the first
// tolerance takes seven times as long, and places rows no better. Raising either ends training sooner.
constexpr double kFixedTolerance = 1e-4;
constexpr double kTolerancePerDimension = 0.01;

}  // namespace

double defaultTolerance(ToleranceRule rule, Index dimensions) {
  if (rule == ToleranceRule::kFixed) return kFixedTolerance;
  return kTolerancePerDimension * static_cast<double>(dimensions);
}

}  // namespace initlab
