#include "core/gtm/em/node_neighbours.h"

#include <algorithm>

#include "core/math/distances.h"
#include "support.h"

namespace initlab::testing {

TEST_CASE("the nodes within a radius are all listed, and few others, however far apart the clusters are") {
  for (const double apart : {0.0, 30.0, 1e6}) {
    const Matrix nodes = clusters(cyclingLabels(150, 3), 5, apart);
    NodeNeighbours neighbours(nodes);
    Indices found(nodes.rows());
    // A node's list is made, used again, widened and narrowed.
    for (const double radius : {2.0, 2.2, 1.5, 3.0, 1e9, 1.0, 0.0}) {
      for (Index node = 0; node < nodes.rows(); node += 7) {
        const Row squares = squaredDistances(nodes, nodes.row(node));
        const Indices listed = found.head(neighbours.within(radius, node, found.data()));
        CHECK(std::ranges::is_sorted(listed));
        const auto countWithin = [&](double limit) {
          return std::ranges::count_if(listed, [&](int other) { return squares[other] <= limit; });
        };
        CHECK(countWithin(radius * radius) == (squares.array() <= radius * radius).count());
        CHECK(countWithin(2 * radius * radius) == listed.size());
      }
    }
  }
}

TEST_CASE("lists that were dropped for want of room are made again") {
  const Matrix nodes = noise(1100, 2);
  NodeNeighbours neighbours(nodes);
  Indices found(nodes.rows());
  for (Index node = 0; node < nodes.rows(); ++node)
    REQUIRE(neighbours.within(100, node, found.data()) == 1100);
  CHECK(neighbours.within(100, 0, found.data()) == 1100);
}

}  // namespace initlab::testing
