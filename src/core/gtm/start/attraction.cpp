#include "core/gtm/start/attraction.h"

#include <bit>

namespace initlab {
namespace {

using simd::Quad;

// A spot moves as one 64-bit word.
Quad loadSpots(const Spot& a, const Spot& b) {
  return std::bit_cast<Quad>(
      simd::PairBits{std::bit_cast<std::uint64_t>(a), std::bit_cast<std::uint64_t>(b)});
}

Spot spotOf(Quad spots, int half) { return std::bit_cast<Spot>(+std::bit_cast<simd::PairBits>(spots)[half]); }

void takeFrom(Spot& a, Spot& b, Quad amounts) {
  const Quad rest = loadSpots(a, b) - amounts;
  a = spotOf(rest, 0);
  b = spotOf(rest, 1);
}

}  // namespace

Attraction::Attraction(const std::vector<Edge>& edges) {
  int lane = 0;
  for (const auto& [from, to, affinity] : edges) {
    if (fans_.empty() || lane == 4 || fans_.back().from != from) {
      fans_.push_back({Quad{}, {from, from, from, from}, from});
      lane = 0;
    }
    fans_.back().affinities[lane] = affinity;
    fans_.back().to[lane++] = to;
  }
}

void Attraction::pull(const std::vector<Spot>& places, float strength, std::vector<Spot>& forces) const {
  const Spot* const place = places.data();
  Spot* const force = forces.data();
  for (const Fan& fan : fans_) {
    const auto [first, second, third, fourth] = fan.to;
    const Quad own = loadSpots(place[fan.from], place[fan.from]);
    Quad a = loadSpots(place[first], place[second]) - own;
    Quad b = loadSpots(place[third], place[fourth]) - own;
    const Quad dx{a[0], a[2], b[0], b[2]};
    const Quad dy{a[1], a[3], b[1], b[3]};
    const Quad pulls = strength * fan.affinities / (1 + dx * dx + dy * dy);
    a *= Quad{pulls[0], pulls[0], pulls[1], pulls[1]};
    b *= Quad{pulls[2], pulls[2], pulls[3], pulls[3]};
    takeFrom(force[first], force[second], a);
    takeFrom(force[third], force[fourth], b);
    a += b;
    Spot& sum = force[fan.from];
    sum = spotOf(loadSpots(sum, sum) + (a + Quad{a[2], a[3], a[0], a[1]}), 0);
  }
}

}  // namespace initlab
