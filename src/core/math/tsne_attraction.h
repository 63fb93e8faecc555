// The attractive half of t-SNE's gradient, which acts along the edges of a sparse graph.

#pragma once

#include <array>
#include <vector>

#include "core/math/vec2.h"

namespace initlab {

struct Edge {
  int from;
  int to;
  float affinity;
};

class Attraction {
 public:
  Attraction() = default;
  // It is fastest if the edges from one point come together.
  explicit Attraction(const std::vector<Edge>& edges);

  // For each edge, adds strength × affinity × (other's position − own) / (1 + distance²) to both ends'
  // forces.
  void pull(const std::vector<Vec2>& positions, float strength, std::vector<Vec2>& forces) const;

 private:
  static constexpr int kFanEdges = 4;

  // The edges from one point that are worked on at once. Spare ones lead back to that point.
  struct Fan {
    alignas(16) std::array<float, kFanEdges> affinities;
    std::array<int, kFanEdges> to;
    int from;
  };

  std::vector<Fan> fans_;
};

}  // namespace initlab
