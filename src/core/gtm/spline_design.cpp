#include "core/gtm/spline_design.h"

#include <algorithm>

#include "core/math/rows.h"

namespace initlab {
namespace {

// This is the penalty on the difference between adjacent centres' steps, beside a mean node's mass. Freer
// steps would draw each row to its node, and so make the grid show.
constexpr double kStepSmoothing = 10;
// A node goes half way if the sheet's variance around it is this many times the noise variance.
constexpr double kResolvedVariance = 4;
// A node among equals has this inertia for each unit of its mass, and not an infinite one.
constexpr double kMostInertia = 1e4;

}  // namespace

SplineDesign::SplineDesign(const Sheet& sheet, const Mixture& mixture)
    : Design(sheet, mixture), regression_(sheet, pickRows(sheet.latent, listOf(activeNodes()))) {}

Matrix SplineDesign::step(const Row& mass, double penalty, const Matrix& b, const Matrix& weights,
                          const Noise& noise) const {
  const double hold = noise.floor / noise.variance;
  const double resolved = hold * kResolvedVariance * noise.floor;
  // A node's inertia is its mass, and whatever holds it back.
  Row inertia = regression_.localVariances(weights);
  for (Index k = 0; k < mass.size(); ++k)
    inertia[k] = mass[k] * std::min(kMostInertia, 1 + resolved / inertia[k]);
  Matrix step = Matrix::Zero(b.rows(), b.cols());
  regression_.improve(inertia, penalty, hold * kStepSmoothing * inertia.mean(), b, step);
  return step;
}

}  // namespace initlab
