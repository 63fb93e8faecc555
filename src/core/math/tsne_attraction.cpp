#include "core/math/tsne_attraction.h"

#include <bit>
#include <cstdint>

#include "core/math/tsne_simd.h"

namespace initlab {
namespace {

using simd::Quad;

// Gives the x and y of one point and then of another. Each point is loaded as one 64-bit word.
Quad loadTwoPoints(const float* positions, int first, int second) {
  return std::bit_cast<Quad>(simd::PairBits{simd::load<std::uint64_t>(positions + 2 * Index{first}),
                                            simd::load<std::uint64_t>(positions + 2 * Index{second})});
}

}  // namespace

Attraction::Attraction(const SparseMatrix& affinities) {
  for (Index i = 0; i < affinities.rows(); ++i) {
    const auto row = affinities.row(i);
    for (size_t k = 0; k < row.size(); ++k) {
      if (k % 4 == 0) edges_.emplace_back();
      edges_.back().affinities[k % 4] = static_cast<float>(row[k].value);
      edges_.back().neighbours[k % 4] = row[k].column;
    }
    ends_.push_back(static_cast<int>(edges_.size()));
  }
}

// Each edge is visited from both ends, which is faster than writing to scattered points.
PlaneVectors Attraction::forcesAt(const PlaneVectors& positions) const {
  PlaneVectors forces(positions.rows(), 2);
  const FourEdges* four = edges_.data();
  for (Index i = 0; i < positions.rows(); ++i) {
    Quad forceX{};
    Quad forceY{};
    for (; four != edges_.data() + ends_[i]; ++four) {
      const Quad a = loadTwoPoints(positions.data(), four->neighbours[0], four->neighbours[1]);
      const Quad b = loadTwoPoints(positions.data(), four->neighbours[2], four->neighbours[3]);
      const Quad dx = __builtin_shufflevector(a, b, 0, 2, 4, 6) - positions(i, 0);
      const Quad dy = __builtin_shufflevector(a, b, 1, 3, 5, 7) - positions(i, 1);
      const Quad strengths = simd::load<Quad>(four->affinities.data()) / (1 + dx * dx + dy * dy);
      forceX += strengths * dx;
      forceY += strengths * dy;
    }
    forces(i, 0) = simd::sumOf(forceX);
    forces(i, 1) = simd::sumOf(forceY);
  }
  return forces;
}

}  // namespace initlab
