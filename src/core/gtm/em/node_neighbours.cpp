// ‖g − y‖² = ‖g‖² − 2 (g·y − ‖y‖²/2), and a sieve bounds the last part from above.

#include "core/gtm/em/node_neighbours.h"

#include <utility>

#include "core/math/distances.h"

namespace initlab {
namespace {

// The lists are dropped past this many entries, which is 16 MB, or every pair of a 32 × 32 grid.
constexpr Index kMostListed = 1 << 20;
// A list reaches a little further than was asked, so that it serves the next groups of rows too.
constexpr double kSlack = 1.3;
// One that reaches much too far takes longer to go through than to make again.
constexpr double kMostExcess = 8;
// Distances are measured exactly if the sieve's error is over this share of the squared radius.
constexpr double kMostRelativeError = 0.05;

}  // namespace

NodeNeighbours::NodeNeighbours(const Matrix& nodes)
    : nodes_(nodes),
      squaredNorms_(squaredLengths(nodes)),
      sieve_(nodes, squaredNorms_ / -2),
      lists_(nodes.rows()) {}

void NodeNeighbours::makeList(Index node, double squaredRadius, int* scratch) {
  if (listed_ > kMostListed) {
    lists_ = std::vector<NeighbourList>(nodes_.rows());
    listed_ = 0;
  }
  const double own = squaredNorms_[node];
  sieve_.estimate(rowData(nodes_, node));
  std::vector<Neighbour> neighbours(sieve_.list((own - squaredRadius) / 2, scratch));
  for (size_t k = 0; k < neighbours.size(); ++k)
    neighbours[k] = {scratch[k], own - 2 * sieve_.upperBound(scratch[k])};
  // Among tight clusters that are far apart, the sieve cannot tell a cluster's nodes from each other.
  if (sieve_.error() > kMostRelativeError * squaredRadius) {
    for (auto& [other, distance] : neighbours)
      distance = squaredDistance(rowData(nodes_, node), rowData(nodes_, other), nodes_.cols());
    std::erase_if(neighbours,
                  [&](const Neighbour& other) { return other.leastSquaredDistance > squaredRadius; });
    neighbours.shrink_to_fit();
  }
  listed_ += std::ssize(neighbours) - std::ssize(lists_[node].neighbours);
  lists_[node] = {squaredRadius, std::move(neighbours)};
}

Index NodeNeighbours::within(double radius, Index node, int* found) {
  const double limit = radius * radius;
  const double reached = lists_[node].squaredRadius;
  if (limit > reached || kMostExcess * limit < reached) makeList(node, kSlack * limit, found);
  Index count = 0;
  for (const Neighbour& neighbour : lists_[node].neighbours) {
    // Writing first and advancing on a match avoids a branch that cannot be predicted.
    found[count] = neighbour.node;
    count += neighbour.leastSquaredDistance > limit ? 0 : 1;
  }
  return count;
}

int NodeNeighbours::nearest(const Row& point) {
  sieve_.estimate(point.data());
  return sieve_.top();
}

}  // namespace initlab
