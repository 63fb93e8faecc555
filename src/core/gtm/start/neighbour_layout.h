#pragma once

#include <vector>

#include "core/eigen.h"
#include "core/math/tsne_attraction.h"
#include "core/math/tsne_repulsion.h"

namespace initlab {

// Lays points out in one or two dimensions so that neighbours stay together, a few steps at a time.
class NeighbourLayout {
 public:
  NeighbourLayout(const Matrix& points, Index dimensions);

  void advance(int steps);
  // From 0 to 1.
  [[nodiscard]] double done() const;
  // Scaled to fill the latent square, but for a margin.
  [[nodiscard]] Matrix places() const;

 private:
  void step();

  Index dimensions_;
  bool hasLightTail_ = false;
  int steps_ = 0;
  Attraction attraction_;
  Repulsion repulsion_;
  std::vector<Vec2> places_;
  std::vector<Vec2> forces_;
  std::vector<Vec2> velocities_;
  std::vector<Vec2> gains_;
};

}  // namespace initlab
