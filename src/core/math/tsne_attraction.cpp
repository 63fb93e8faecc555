#include "core/math/tsne_attraction.h"

#include <bit>

#include "core/math/internal/vector_types.h"

namespace initlab {
namespace {

using simd::Quad;

// Each vector is moved as one 64-bit word.
Quad loadTwo(const Vec2& a, const Vec2& b) {
  return std::bit_cast<Quad>(
      simd::PairBits{std::bit_cast<std::uint64_t>(a), std::bit_cast<std::uint64_t>(b)});
}

Vec2 halfOf(Quad two, int half) { return std::bit_cast<Vec2>(+std::bit_cast<simd::PairBits>(two)[half]); }

void takeFrom(Vec2& a, Vec2& b, Quad amounts) {
  const Quad rest = loadTwo(a, b) - amounts;
  a = halfOf(rest, 0);
  b = halfOf(rest, 1);
}

}  // namespace

Attraction::Attraction(const std::vector<Edge>& edges) {
  int lane = 0;
  for (const auto& [from, to, affinity] : edges) {
    if (fans_.empty() || lane == kFanEdges || fans_.back().from != from) {
      fans_.push_back({{}, {from, from, from, from}, from});
      lane = 0;
    }
    fans_.back().affinities[lane] = affinity;
    fans_.back().to[lane++] = to;
  }
}

void Attraction::pull(const std::vector<Vec2>& positions, float strength, std::vector<Vec2>& forces) const {
  const Vec2* const position = positions.data();
  Vec2* const force = forces.data();
  for (const Fan& fan : fans_) {
    const auto [first, second, third, fourth] = fan.to;
    const Quad own = loadTwo(position[fan.from], position[fan.from]);
    Quad a = loadTwo(position[first], position[second]) - own;
    Quad b = loadTwo(position[third], position[fourth]) - own;
    const Quad dx{a[0], a[2], b[0], b[2]};
    const Quad dy{a[1], a[3], b[1], b[3]};
    const Quad pulls = strength * simd::load<Quad>(fan.affinities.data()) / (1 + dx * dx + dy * dy);
    a *= Quad{pulls[0], pulls[0], pulls[1], pulls[1]};
    b *= Quad{pulls[2], pulls[2], pulls[3], pulls[3]};
    takeFrom(force[first], force[second], a);
    takeFrom(force[third], force[fourth], b);
    a += b;
    Vec2& sum = force[fan.from];
    sum = halfOf(loadTwo(sum, sum) + (a + Quad{a[2], a[3], a[0], a[1]}), 0);
  }
}

}  // namespace initlab
