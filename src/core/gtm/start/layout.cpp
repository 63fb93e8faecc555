#include "core/gtm/start/layout.h"

#include <algorithm>
#include <cmath>

#include "core/math/distances.h"
#include "core/math/random.h"

namespace initlab {
namespace {

// Distinct points can share a first position, and nothing would then push them apart. So each is moved by a
// uniform draw over this.
constexpr double kJitterDivisor = 100;
// This keeps a layout with no extent from dividing by zero.
constexpr double kLeastSpan = 1e-30;

double exaggerationNow(const Layout& layout, const NeighbourStartOptions& options) {
  const auto count = static_cast<double>(layout.positions.size());
  const double early =
      std::min(std::max(count / options.pointsPerEarlyExaggeration, 1.0), options.earlyExaggeration);
  const double wanted =
      options.exaggeration.value_or(options.defaultExaggeration.at(std::ssize(layout.positions)));
  const double late = std::min(std::max(count / options.pointsPerExaggeration, 1.0), wanted);
  const double eased = std::clamp((layout.stepsTaken - options.earlySteps) / options.easingSteps, 0.0, 1.0);
  return early + (late - early) * eased;
}

// Sets each point's force to the negative gradient times the learning rate.
void findForces(Layout& layout, double exaggeration, std::vector<Vec2>& forces) {
  // The rate is the number of points over the exaggeration (Kobak and Berens, 2019).
  const double rate = static_cast<double>(layout.positions.size()) / exaggeration;
  const double totalWeight = layout.repulsion.push(layout.positions, layout.hasLightTail, forces);
  const auto push = static_cast<float>(rate / totalWeight);
  for (Vec2& force : forces) force = {push * force.x, push * force.y};
  layout.attraction.pull(layout.positions, static_cast<float>(rate * exaggeration), forces);
}

void moveCoordinate(float& position, float& velocity, float& gain, float force,
                    const NeighbourStartOptions& options) {
  gain = force * velocity > 0 ? gain + options.gainIncrement
                              : std::max(gain * options.gainDecay, options.leastGain);
  velocity =
      std::clamp(options.momentum * velocity + gain * force, -options.longestMove, options.longestMove);
  position += velocity;
}

void scaleToExtent(Matrix& positions, double extent) {
  const Row low = positions.colwise().minCoeff();
  const Row high = positions.colwise().maxCoeff();
  const double span = std::max((high - low).maxCoeff(), kLeastSpan);
  for (auto position : positions.rowwise()) position = (2 * position - low - high) * (extent / span);
}

// Both ends of each pair that is too close move by a quarter of the shortfall, which halves it.
void separateClosePairs(Matrix& positions, double separation) {
  const Index dimensions = positions.cols();
  const double wanted =
      separation * std::pow(static_cast<double>(positions.rows()), -1 / static_cast<double>(dimensions));
  for (Index a = 1; a < positions.rows(); ++a) {
    for (Index b = 0; b < a; ++b) {
      const double distance =
          std::sqrt(squaredDistance(rowData(positions, a), rowData(positions, b), dimensions));
      if (distance >= wanted) continue;
      for (Index l = 0; l < dimensions; ++l) {
        const double direction = distance > 0 ? (positions(a, l) - positions(b, l)) / distance : 1;
        const double push = direction * (wanted - distance) / 4;
        positions(a, l) += push;
        positions(b, l) -= push;
      }
    }
  }
}

}  // namespace

Layout beginLayout(const Matrix& initial, const std::vector<Edge>& affinities, bool hasLightTail,
                   const NeighbourStartOptions& options) {
  Layout layout;
  layout.dimensions = initial.cols();
  layout.hasLightTail = hasLightTail;
  layout.attraction = Attraction(affinities);
  layout.positions.resize(initial.rows());
  layout.velocities.resize(initial.rows());
  layout.gains.assign(initial.rows(), {1, 1});
  Random random(0);
  const auto jittered = [&](double coordinate) {
    return static_cast<float>(options.initialDeviation * (coordinate + random.uniform() / kJitterDivisor));
  };
  for (Index i = 0; i < initial.rows(); ++i) {
    layout.positions[i].x = jittered(initial(i, 0));
    if (layout.dimensions == 2) layout.positions[i].y = jittered(initial(i, 1));
  }
  return layout;
}

double shareDone(const Layout& layout, const NeighbourStartOptions& options) {
  const Index points = std::ssize(layout.positions);
  return points < 2 ? 1 : layout.stepsTaken / std::round(options.steps.at(points));
}

void advanceLayout(Layout& layout, int steps, const NeighbourStartOptions& options) {
  std::vector<Vec2> forces(layout.positions.size());
  for (int step = 0; step < steps && shareDone(layout, options) < 1; ++step) {
    if (layout.stepsTaken % options.stepsPerTiling == 0) layout.repulsion.arrange(layout.positions);
    findForces(layout, exaggerationNow(layout, options), forces);
    for (size_t i = 0; i < forces.size(); ++i) {
      moveCoordinate(layout.positions[i].x, layout.velocities[i].x, layout.gains[i].x, forces[i].x, options);
      moveCoordinate(layout.positions[i].y, layout.velocities[i].y, layout.gains[i].y, forces[i].y, options);
    }
    ++layout.stepsTaken;
  }
}

Matrix latentPositions(const Layout& layout, const NeighbourStartOptions& options) {
  Matrix positions(std::ssize(layout.positions), layout.dimensions);
  for (Index i = 0; i < positions.rows(); ++i) {
    positions(i, 0) = layout.positions[i].x;
    if (layout.dimensions == 2) positions(i, 1) = layout.positions[i].y;
  }
  scaleToExtent(positions, options.extent);
  if (positions.rows() > options.mostPointsToSeparate) return positions;
  for (int round = 0; round < options.separationRounds; ++round) {
    separateClosePairs(positions, options.separation);
    scaleToExtent(positions, options.extent);
  }
  return positions;
}

}  // namespace initlab
