// The repulsive half of t-SNE's gradient, which acts between all pairs of points. It is approximated as in
// Barnes-Hut, with one level of tiles in place of a tree. A tile acts as one point on those that are not
// close to it, and all the far tiles together act as a force that changes linearly across a tile.

#pragma once

#include <array>
#include <vector>

#include "core/eigen.h"
#include "core/math/vec2.h"

namespace initlab {

class Repulsion {
 public:
  // Sorts the points into tiles. Those stay good for some steps; stale ones cost time, and no accuracy.
  void arrange(const std::vector<Vec2>& positions);
  // With c = 1 / (1 + distance²), a pair's weight w is c, or c² for a light tail. Sets each force to
  // Σ w c (own position − other's), and gives Σ w over all pairs.
  double push(const std::vector<Vec2>& positions, bool hasLightTail, std::vector<Vec2>& forces);

 private:
  struct Source {
    Vec2 position;
    float mass;
  };

  struct alignas(16) FourTiles {
    std::array<float, 4> x;
    std::array<float, 4> y;
    std::array<float, 4> mass;
    std::array<float, 4> radius;
  };

  // The far tiles' weight and force at a tile's centre, and the force's derivatives.
  struct Field {
    float weight;
    float x;
    float y;
    float xx;
    float xy;
    float yy;
  };

  void summarize(const std::vector<Vec2>& positions);
  // Also lists in `near_` the tiles that are not far.
  Field sumFarTiles(Index tile, bool hasLightTail);
  // Fills `sources_` with the near tiles, or their points, and gives their number.
  Index listSources(Index tile);

  Indices order_;
  // The points are in tile order, and the last tile is padded with points of no mass.
  std::vector<Source> points_;
  std::vector<Source> tiles_;
  std::vector<float> radii_;
  // This holds the tiles and their radii again, laid out for vectors.
  std::vector<FourTiles> fours_;
  // The rest is scratch space for one tile.
  std::vector<int> near_;
  Index nearCount_ = 0;
  std::vector<Source> sources_;
};

}  // namespace initlab
