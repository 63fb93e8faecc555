#pragma once

#include <array>
#include <vector>

#include "core/gtm/start/affinities.h"
#include "core/gtm/start/spot.h"
#include "core/math/simd.h"

namespace initlab {

// t-SNE's attraction between neighbours.
class Attraction {
 public:
  Attraction() = default;
  // Fastest where the edges from one point come together.
  explicit Attraction(const std::vector<Edge>& edges);

  // For each edge, adds strength × affinity × (other's place − own) / (1 + distance²) to both ends' forces.
  void pull(const std::vector<Spot>& places, float strength, std::vector<Spot>& forces) const;

 private:
  // Four edges from one point. Spare ones lead back to it.
  struct Fan {
    simd::Quad affinities;
    std::array<int, 4> to;
    int from;
  };

  std::vector<Fan> fans_;
};

}  // namespace initlab
