// The repulsive half of t-SNE's gradient, which acts between all pairs of points.

#pragma once

#include "core/math/tsne_vectors.h"

namespace initlab {

// With c = 1 / (1 + distance²), a pair of points has the weight w = c under t-SNE's own kernel, and w = c²
// under the one with a lighter tail.
enum class Tail { kHeavy, kLight };

struct Repulsion {
  // For each point i, Σⱼ wᵢⱼ cᵢⱼ (yᵢ − yⱼ).
  PlaneVectors forces;
  // The sum of w over all ordered pairs, which t-SNE calls Z.
  double totalWeight = 0;
};

// The time is linear in the number of points and in the area that they cover.
Repulsion findRepulsion(const PlaneVectors& positions, Tail tail);

}  // namespace initlab
