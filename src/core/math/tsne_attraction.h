// The attractive half of t-SNE's gradient, which acts along the edges of a sparse graph.

#pragma once

#include <array>
#include <vector>

#include "core/math/sparse.h"
#include "core/math/tsne_vectors.h"

namespace initlab {

class Attraction {
 public:
  Attraction() = default;
  // The affinities p are symmetric, with a row and a column for each point.
  explicit Attraction(const SparseMatrix& affinities);

  // Gives each point i the force Σⱼ pᵢⱼ (yⱼ − yᵢ) / (1 + ‖yⱼ − yᵢ‖²).
  [[nodiscard]] PlaneVectors forcesAt(const PlaneVectors& positions) const;

 private:
  // Edges of one point, which fill a SIMD vector. Spare ones have no affinity.
  struct FourEdges {
    std::array<float, 4> affinities;
    std::array<int, 4> neighbours;
  };

  std::vector<FourEdges> edges_;
  // For each point, the index in `edges_` that follows its last.
  std::vector<int> ends_;
};

}  // namespace initlab
