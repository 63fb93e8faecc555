#pragma once

#include <vector>

#include "core/eigen.h"
#include "core/gtm/start/spot.h"
#include "core/math/simd.h"

namespace initlab {

// t-SNE's repulsion between all pairs. Points are taken in tiles of neighbours. A tile acts as one point on
// those that are not close to it, and the far tiles together as a force that changes linearly across a tile.
class Repulsion {
 public:
  // Sorts the points into tiles. Those stay good for some steps; stale ones cost time, and no accuracy.
  void arrange(const std::vector<Spot>& places);
  // With c = 1 / (1 + distance²), a pair's weight w is c, or c² for a light tail. Sets each force to
  // Σ w c (own place − other's), and gives Σ w over all pairs.
  double push(const std::vector<Spot>& places, bool hasLightTail, std::vector<Spot>& forces);

 private:
  struct Source {
    Spot place;
    float mass;
  };

  struct FourTiles {
    simd::Quad x, y, mass, radius;
  };

  // The far tiles' weight and force at a tile's centre, and the force's derivatives.
  struct Field {
    float weight, x, y, xx, xy, yy;
  };

  void summarize(const std::vector<Spot>& places);
  // Lists the other tiles in `near_`.
  Field sumFarTiles(Index tile, bool hasLightTail);
  Index listSources(Index tile);

  Indices order_;
  std::vector<Source> points_;  // In tile order. The last tile is padded with points of no mass.
  std::vector<Source> tiles_;
  std::vector<float> radii_;
  std::vector<FourTiles> fours_;  // The same, by lane.
  // For the tile in hand.
  std::vector<int> near_;
  Index nearCount_ = 0;
  std::vector<Source> sources_;
};

}  // namespace initlab
