#include "core/gtm/spline_design.h"

#include <algorithm>

#include "core/math/rows.h"

namespace initlab {
namespace {

// The penalty on the difference between adjacent centres' steps, beside a mean node's mass. Freer steps would
// draw each row to its node, and so make the grid show: at 0 a map errs 9% more. Raising it leaves the sheet
// nearer its start.
constexpr double kStepSmoothing = 10;
// A node goes half way if the sheet's variance around it is this many times the noise variance. At 0, a dense
// cluster piles up and hides a quarter of the rows. Raising it holds more nodes back.
constexpr double kResolvedVariance = 4;
// A node among equals has this inertia for each unit of its mass, and not an infinite one. Raising it
// slows the solver.
constexpr double kMostInertia = 1e4;

}  // namespace

SplineDesign::SplineDesign(const Sheet& sheet, const Mixture& mixture)
    : Design(sheet, mixture), regression_(sheet, pickRows(sheet.latent, listOf(activeNodes()))) {}

Matrix SplineDesign::step(const Row& mass, double penalty, const Matrix& b, const Matrix& weights,
                          const Noise& noise) const {
  // This is 1 at the floor, and falls as the variance rises.
  const double restraint = noise.floor / noise.variance;
  const double resolved = restraint * kResolvedVariance * noise.floor;
  // A node's inertia is its mass, and whatever holds it back.
  const Row localVariances = regression_.localVariances(weights);
  Row inertia(mass.size());
  for (Index k = 0; k < mass.size(); ++k)
    inertia[k] = mass[k] * std::min(kMostInertia, 1 + resolved / localVariances[k]);
  Matrix step = Matrix::Zero(b.rows(), b.cols());
  regression_.improve(inertia, penalty, restraint * kStepSmoothing * inertia.mean(), b, step);
  return step;
}

}  // namespace initlab
