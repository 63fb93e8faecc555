// ‖g − y‖² = ‖g‖² − 2 (g·y − ‖y‖²/2), and a sieve bounds the last part from above.

#include "core/gtm/em/node_neighbours.h"

#include <utility>

#include "core/math/distances.h"

namespace initlab {
namespace {

// 16 MB: room for every pair of a 32 × 32 grid.
constexpr Index kMostListed = 1 << 20;
// A list reaches a little further than was asked, so that it serves the next groups of rows too.
constexpr double kSlack = 1.3;
// One that reaches much too far takes longer to go through than to make again.
constexpr double kMostExcess = 8;
constexpr double kRough = 0.05;

}  // namespace

NodeNeighbours::NodeNeighbours(const Matrix& nodes)
    : nodes_(nodes),
      squaredNorms_(squaredLengths(nodes)),
      sieve_(nodes, squaredNorms_ / -2),
      surroundings_(nodes.rows()) {}

void NodeNeighbours::survey(Index node, double squaredRadius, int* room) {
  if (listed_ > kMostListed) {
    surroundings_ = std::vector<Surroundings>(nodes_.rows());
    listed_ = 0;
  }
  const double own = squaredNorms_[node];
  sieve_.estimate(rowData(nodes_, node));
  std::vector<Neighbour> neighbours(sieve_.list((own - squaredRadius) / 2, room));
  for (size_t k = 0; k < neighbours.size(); ++k)
    neighbours[k] = {room[k], own - 2 * sieve_.upperBound(room[k])};
  // Among tight clusters that are far apart, the sieve cannot tell a cluster's nodes from each other.
  if (sieve_.error() > kRough * squaredRadius) {
    for (auto& [other, gap] : neighbours)
      gap = squaredDistance(rowData(nodes_, node), rowData(nodes_, other), nodes_.cols());
    std::erase_if(neighbours, [&](const Neighbour& other) { return other.leastSquaredGap > squaredRadius; });
    neighbours.shrink_to_fit();
  }
  listed_ += std::ssize(neighbours) - std::ssize(surroundings_[node].neighbours);
  surroundings_[node] = {squaredRadius, std::move(neighbours)};
}

Index NodeNeighbours::within(double radius, Index node, int* found) {
  const double limit = radius * radius;
  const double reached = surroundings_[node].squaredRadius;
  if (limit > reached || kMostExcess * limit < reached) survey(node, kSlack * limit, found);
  Index count = 0;
  for (const Neighbour& neighbour : surroundings_[node].neighbours) {
    // Writing first and advancing on a match avoids a branch that cannot be predicted.
    found[count] = neighbour.node;
    count += neighbour.leastSquaredGap > limit ? 0 : 1;
  }
  return count;
}

int NodeNeighbours::nearest(const Row& point) {
  sieve_.estimate(point.data());
  return sieve_.top();
}

}  // namespace initlab
