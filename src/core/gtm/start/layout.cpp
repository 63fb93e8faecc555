#include "core/gtm/start/layout.h"

#include <algorithm>

#include "core/math/random.h"

namespace initlab {
namespace {

double exaggerationNow(const Layout& layout) {
  const LayoutOptions& options = layout.options;
  const auto count = static_cast<double>(layout.positions.rows());
  const double last = std::min(options.exaggeration, 1 + count / options.pointsPerExaggeration);
  const double eased = std::min(static_cast<double>(layout.stepsTaken) / options.earlySteps, 1.0);
  return (1 - eased) * options.earlyExaggeration + eased * last;
}

// The negative gradient is exaggeration × attraction + repulsion / Z, but for a constant factor.
void takeStep(Layout& layout) {
  const double exaggeration = exaggerationNow(layout);
  const double rate =
      layout.options.relativeLearningRate * static_cast<double>(layout.positions.rows()) / exaggeration;
  const PlaneVectors attraction = layout.attraction.forcesAt(layout.positions);
  const Repulsion repulsion = findRepulsion(layout.positions, layout.options.tail);
  const auto pull = static_cast<float>(rate * exaggeration);
  const auto push = static_cast<float>(rate / repulsion.totalWeight);
  layout.velocities =
      layout.options.momentum * layout.velocities + pull * attraction + push * repulsion.forces;
  if (layout.dimensions == 1) layout.velocities.col(1) = 0;
  layout.positions += layout.velocities;
  ++layout.stepsTaken;
}

}  // namespace

Layout beginLayout(const Matrix& initial, const SparseMatrix& affinities, const LayoutOptions& options) {
  const PlaneVectors zeros = PlaneVectors::Zero(initial.rows(), 2);
  Layout layout{options, initial.cols(), Attraction(affinities), zeros, zeros};
  Random random(0);
  for (Index i = 0; i < initial.rows(); ++i) {
    for (Index l = 0; l < initial.cols(); ++l)
      layout.positions(i, l) = static_cast<float>(initial(i, l) + options.jitter * random.uniform());
  }
  return layout;
}

double shareDone(const Layout& layout) {
  return layout.positions.rows() < 2 ? 1 : static_cast<double>(layout.stepsTaken) / layout.options.steps;
}

void advanceLayout(Layout& layout, int steps) {
  for (int step = 0; step < steps && shareDone(layout) < 1; ++step) takeStep(layout);
}

Matrix latentPositions(const Layout& layout) {
  Matrix positions = layout.positions.leftCols(layout.dimensions).cast<double>();
  const Row low = positions.colwise().minCoeff();
  const Row high = positions.colwise().maxCoeff();
  positions.rowwise() -= (low + high) / 2;
  const double halfSpan = (high - low).maxCoeff() / 2;
  if (halfSpan > 0) positions *= layout.options.extent / halfSpan;
  return positions;
}

}  // namespace initlab
