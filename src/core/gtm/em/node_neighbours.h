#pragma once

#include <vector>

#include "core/eigen.h"
#include "core/math/sieve.h"

namespace initlab {

// The nodes around each node, listed when asked for. All K × K distances would take too long, and too much
// room.
class NodeNeighbours {
 public:
  explicit NodeNeighbours(const Matrix& nodes);

  // Lists in rising order at least the nodes within `radius` of the given one, and gives their number.
  // `found` needs room for every node.
  Index within(double radius, Index node, int* found);
  // The nearest node to a point, or one that is almost as near.
  int nearest(const Row& point);

 private:
  struct Neighbour {
    int node;
    double leastSquaredGap;
  };

  struct Surroundings {
    double squaredRadius = -1;
    std::vector<Neighbour> neighbours;
  };

  void survey(Index node, double squaredRadius, int* room);

  Matrix nodes_;
  Row squaredNorms_;
  Sieve sieve_;
  std::vector<Surroundings> surroundings_;
  Index listed_ = 0;
};

}  // namespace initlab
