#include "core/math/tsne_repulsion.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

#include "core/math/internal/vector_types.h"
#include "core/math/neighbour_order.h"
#include "core/math/panel.h"

namespace initlab {
namespace {

using simd::Quad;

// A tile has this many points, which fill four vectors.
constexpr Index kTile = 16;
// A tile acts as one point on those that are over this many of its radii from its centre.
constexpr float kOpening = 1.5;
// It is far from a tile that is this many of its own radii further off again.
constexpr float kFar = 3.5;

float sumOf(Quad lanes) { return (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]); }

float squaredDistance(const Vec2& a, const Vec2& b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

}  // namespace

void Repulsion::arrange(const std::vector<Vec2>& positions) {
  Matrix points(std::ssize(positions), 2);
  for (Index i = 0; i < points.rows(); ++i) points.row(i) << positions[i].x, positions[i].y;
  order_ = neighbourOrder(points, kTile, points.rows());
  points_.resize(roundUp(points.rows(), kTile));
  sources_.resize(points_.size());
  tiles_.resize(points_.size() / kTile);
  radii_.resize(tiles_.size());
  fours_.resize((tiles_.size() + 3) / 4);
  near_.resize(4 * fours_.size());
}

void Repulsion::summarize(const std::vector<Vec2>& positions) {
  const Index count = order_.size();
  for (Index i = 0; i < std::ssize(points_); ++i)
    points_[i] = {positions[order_[std::min(i, count - 1)]], i < count ? 1.0F : 0.0F};
  for (Index tile = 0; tile < std::ssize(tiles_); ++tile) {
    const Source* members = points_.data() + tile * kTile;
    Source sum{{}, 0};
    for (Index i = 0; i < kTile; ++i) {
      const auto& [position, mass] = members[i];
      sum = {{sum.position.x + mass * position.x, sum.position.y + mass * position.y}, sum.mass + mass};
    }
    tiles_[tile] = {{sum.position.x / sum.mass, sum.position.y / sum.mass}, sum.mass};
    float furthest = 0;
    for (Index i = 0; i < kTile; ++i)
      furthest = std::max(furthest, squaredDistance(members[i].position, tiles_[tile].position));
    radii_[tile] = std::sqrt(furthest);
    FourTiles& four = fours_[tile / 4];
    four.x[tile % 4] = tiles_[tile].position.x;
    four.y[tile % 4] = tiles_[tile].position.y;
    four.mass[tile % 4] = sum.mass;
    four.radius[tile % 4] = radii_[tile];
  }
}

Repulsion::Field Repulsion::sumFarTiles(Index tile, bool hasLightTail) {
  const Vec2 centre = tiles_[tile].position;
  const float ownReach = kFar * radii_[tile];
  Quad weights{};
  Quad x{};
  Quad y{};
  Quad strengths{};
  Quad xx{};
  Quad xy{};
  Quad yy{};
  int* near = near_.data();
  int first = 0;
  for (const FourTiles& four : fours_) {
    const Quad dx = centre.x - simd::load<Quad>(four.x.data());
    const Quad dy = centre.y - simd::load<Quad>(four.y.data());
    const Quad onePlusSquare = 1 + dx * dx + dy * dy;
    const Quad reach = ownReach + kOpening * simd::load<Quad>(four.radius.data());
    const auto isNear = onePlusSquare < reach * reach;
    const Quad mass = simd::load<Quad>(four.mass.data());
    const Quad closeness = 1 / onePlusSquare;
    const Quad weight = (hasLightTail ? closeness * closeness : closeness) * (isNear ? Quad{} : mass);
    const Quad strength = weight * closeness;
    weights += weight;
    strengths += strength;
    x += strength * dx;
    y += strength * dy;
    const Quad bend = strength * closeness;
    xx += bend * dx * dx;
    xy += bend * dx * dy;
    yy += bend * dy * dy;
    if (const auto halves = std::bit_cast<simd::PairBits>(isNear); (halves[0] | halves[1]) != 0) {
#pragma GCC unroll 4
      for (int lane = 0; lane < 4; ++lane) {
        *near = first + lane;
        near += isNear[lane] & 1;
      }
    }
    first += 4;
  }
  nearCount_ = near - near_.data();
  // The strength is c² or c³, and the slope of c is −2c² times the offset.
  const float power = hasLightTail ? -6 : -4;
  const float even = sumOf(strengths);
  return {sumOf(weights),           sumOf(x),          sumOf(y),
          even + power * sumOf(xx), power * sumOf(xy), even + power * sumOf(yy)};
}

Index Repulsion::listSources(Index tile) {
  // Forces are smooth over distances of 1, so a tile much smaller than that is one point even from close by.
  constexpr float kSmooth = 0.25;
  Source* end = sources_.data();
  for (const int other : std::span(near_).first(nearCount_)) {
    if (other >= std::ssize(tiles_)) break;
    const float reach = radii_[tile] + kOpening * radii_[other];
    if (radii_[other] < kSmooth ||
        squaredDistance(tiles_[tile].position, tiles_[other].position) > reach * reach) {
      *end++ = tiles_[other];
    } else {
      end = std::copy_n(points_.data() + other * kTile, kTile, end);
    }
  }
  return end - sources_.data();
}

double Repulsion::push(const std::vector<Vec2>& positions, bool hasLightTail, std::vector<Vec2>& forces) {
  summarize(positions);
  double total = 0;
  for (Index tile = 0; tile < std::ssize(tiles_); ++tile) {
    const Field field = sumFarTiles(tile, hasLightTail);
    const Index count = listSources(tile);
    for (Index first = tile * kTile; first < std::min((tile + 1) * kTile, order_.size()); first += 4) {
      const Source* own = points_.data() + first;
      const Quad x{own[0].position.x, own[1].position.x, own[2].position.x, own[3].position.x};
      const Quad y{own[0].position.y, own[1].position.y, own[2].position.y, own[3].position.y};
      const Quad offsetX = x - tiles_[tile].position.x;
      const Quad offsetY = y - tiles_[tile].position.y;
      Quad forceX = field.x + field.xx * offsetX + field.xy * offsetY;
      Quad forceY = field.y + field.xy * offsetX + field.yy * offsetY;
      Quad weights = Quad{} + field.weight;
      for (const Source* source = sources_.data(); source != sources_.data() + count; ++source) {
        const Quad dx = x - source->position.x;
        const Quad dy = y - source->position.y;
        const Quad closeness = 1 / (1 + dx * dx + dy * dy);
        const Quad weight = (hasLightTail ? closeness * closeness : closeness) * source->mass;
        const Quad strength = weight * closeness;
        weights += weight;
        forceX += strength * dx;
        forceY += strength * dy;
      }
      for (Index lane = 0; lane < std::min<Index>(4, order_.size() - first); ++lane) {
        forces[order_[first + lane]] = {forceX[lane], forceY[lane]};
        total += weights[lane] - 1;  // A point's weight with itself does not count.
      }
    }
  }
  return total;
}

}  // namespace initlab
