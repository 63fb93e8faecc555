#pragma once

#include "core/eigen.h"

namespace initlab {

// Nodes in groups of neighbours, each inside a ball. Every tile but the last is full.
struct Tiles {
  Indices order;  // The nodes, tile after tile.
  Matrix centres;
  Row radii;
};

Tiles groupIntoTiles(const Matrix& nodes, Index tileSize);

}  // namespace initlab
