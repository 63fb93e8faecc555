// t-SNE (van der Maaten and Hinton, 2008), from a rough unfolding and with a rate of n over the
// exaggeration (Kobak and Berens, 2019). The attraction stays a little exaggerated to the end, which draws
// clusters into islands (Böhm, Berens and Kobak, 2022).

#include "core/gtm/start/neighbour_layout.h"

#include <algorithm>
#include <cmath>

#include "core/gtm/start/affinities.h"
#include "core/gtm/start/unfolding.h"
#include "core/math/distances.h"
#include "core/math/random.h"

namespace initlab {
namespace {

constexpr int kSteps = 240;
constexpr int kEarlySteps = 60;
constexpr double kEasingSteps = 30;
constexpr double kEarlyExaggeration = 12;
constexpr double kExaggeration = 1.5;
// t-SNE's heavy tail makes room for many dimensions in two. Points that need no such room are torn by it into
// false islands, so below this local dimension the kernel is squared (Kobak and others, 2019).
constexpr double kSheetLike = 3.5;
constexpr int kStepsPerArrangement = 10;
constexpr double kFirstSpread = 1e-2;
constexpr float kMomentum = 0.8F;
constexpr float kLongestMove = 5;
constexpr Index kFewPoints = 100;
constexpr int kPartingRounds = 30;
// Leaves a shore for the islands at the edge of the square.
constexpr double kExtent = 0.94;

// Momentum, with a gain that grows while the force keeps its direction.
void move(float& place, float& velocity, float& gain, float force) {
  gain = force * velocity > 0 ? gain + 0.2F : std::max(gain * 0.8F, 0.01F);
  velocity = std::clamp(kMomentum * velocity + gain * force, -kLongestMove, kLongestMove);
  place += velocity;
}

void fillSquare(Matrix& places) {
  const Row low = places.colwise().minCoeff();
  const Row high = places.colwise().maxCoeff();
  const double span = std::max((high - low).maxCoeff(), 1e-30);
  for (auto place : places.rowwise()) place = (2 * place - low - high) * (kExtent / span);
}

// A few points come out in clumps so tight that the sheet could not tell their members apart.
void partClosePairs(Matrix& places) {
  const double room =
      0.9 * std::pow(static_cast<double>(places.rows()), -1 / static_cast<double>(places.cols()));
  for (Index a = 1; a < places.rows(); ++a) {
    for (Index b = 0; b < a; ++b) {
      const double gap = std::sqrt(squaredDistance(rowData(places, a), rowData(places, b), places.cols()));
      for (Index l = 0; l < places.cols() && gap < room; ++l) {
        const double push = (gap > 0 ? (places(a, l) - places(b, l)) / gap : 1) * (room - gap) / 4;
        places(a, l) += push;
        places(b, l) -= push;
      }
    }
  }
}

}  // namespace

NeighbourLayout::NeighbourLayout(const Matrix& points, Index dimensions)
    : dimensions_(dimensions),
      places_(points.rows()),
      forces_(points.rows()),
      velocities_(points.rows()),
      gains_(points.rows(), {1, 1}) {
  if (points.rows() < 2) return;
  const Nearest nearest = findNeighbours(points);
  attraction_ = Attraction(findAffinities(points, nearest));
  hasLightTail_ = localDimension(points, nearest) < kSheetLike;
  const Matrix rough = unfold(points, nearest, dimensions);
  // Distinct points can share a place there, and nothing would then push them apart.
  Random random(0);
  const auto start = [&](Index i, Index axis) {
    return axis < dimensions ? static_cast<float>(kFirstSpread * (rough(i, axis) + random.uniform() / 100))
                             : 0;
  };
  for (Index i = 0; i < points.rows(); ++i) places_[i] = {start(i, 0), start(i, 1)};
}

double NeighbourLayout::done() const { return places_.size() < 2 ? 1 : static_cast<double>(steps_) / kSteps; }

void NeighbourLayout::advance(int steps) {
  for (; steps > 0 && done() < 1; --steps) step();
}

void NeighbourLayout::step() {
  if (steps_ % kStepsPerArrangement == 0) repulsion_.arrange(places_);
  const auto count = static_cast<double>(places_.size());
  // A few points have no clusters to find, and strong attraction would crush them into one.
  const double early = std::clamp(count / 20, 1.0, kEarlyExaggeration);
  const double late = std::clamp(count / 50, 1.0, kExaggeration);
  const double eased = std::clamp((steps_ - kEarlySteps) / kEasingSteps, 0.0, 1.0);
  const double exaggeration = early + (late - early) * eased;
  const double rate = count / exaggeration;

  const auto push = static_cast<float>(rate / repulsion_.push(places_, hasLightTail_, forces_));
  for (Vec2& force : forces_) force = {push * force.x, push * force.y};
  attraction_.pull(places_, static_cast<float>(rate * exaggeration), forces_);

  for (size_t i = 0; i < places_.size(); ++i) {
    move(places_[i].x, velocities_[i].x, gains_[i].x, forces_[i].x);
    move(places_[i].y, velocities_[i].y, gains_[i].y, forces_[i].y);
  }
  ++steps_;
}

Matrix NeighbourLayout::places() const {
  Matrix places(std::ssize(places_), dimensions_);
  for (Index i = 0; i < places.rows(); ++i) {
    for (Index l = 0; l < dimensions_; ++l) places(i, l) = l == 0 ? places_[i].x : places_[i].y;
  }
  fillSquare(places);
  if (places.rows() <= kFewPoints) {
    for (int round = 0; round < kPartingRounds; ++round) {
      partClosePairs(places);
      fillSquare(places);
    }
  }
  return places;
}

}  // namespace initlab
