// Answers range queries among the nodes, by which the GroupScorer prunes them. All K × K distances would take
// too long and too much memory, so the list around a node is made when it is first asked for, and then
// cached.

#pragma once

#include <vector>

#include "core/eigen.h"
#include "core/math/sieve.h"

namespace initlab {

class NodeNeighbours {
 public:
  explicit NodeNeighbours(const Matrix& nodes);

  // Lists in rising order at least the nodes within `radius` of the given one, and gives their number.
  // `found` needs room for every node.
  Index within(double radius, Index node, int* found);
  // Gives the nearest node to a point, or one that is almost as near.
  int nearest(const Row& point);

 private:
  struct Neighbour {
    int node;
    double leastSquaredDistance;
  };

  // It holds at least the nodes within its radius, which is negative until it has been made.
  struct NeighbourList {
    double squaredRadius = -1;
    std::vector<Neighbour> neighbours;
  };

  // `scratch` needs room for every node.
  void makeList(Index node, double squaredRadius, int* scratch);

  Matrix nodes_;
  Row squaredNorms_;
  Sieve sieve_;
  std::vector<NeighbourList> lists_;
  // The lists have this many entries in all.
  Index listed_ = 0;
};

}  // namespace initlab
