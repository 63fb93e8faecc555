#include <algorithm>
#include <limits>

#include "core/math/distances.h"
#include "core/math/neighbour_graph.h"
#include "core/math/neighbour_order.h"
#include "core/math/rows.h"
#include "support.h"

namespace initlab::testing {

TEST_CASE("each point's nearest distance is that of a plain search, on a grid or off it") {
  for (const Index cols : {1, 2, 5}) {
    for (const Matrix& points : {noise(60, cols), Matrix((3 * noise(60, cols)).array().round())}) {
      const Row nearest = squaredNearestDistances(points);
      for (Index i = 0; i < points.rows(); ++i) {
        Row squares = squaredDistances(points, points.row(i));
        squares[i] = std::numeric_limits<double>::infinity();
        CHECK(nearest[i] == squares.minCoeff());
      }
    }
  }
}

TEST_CASE("the neighbour order has every row once, and few groups span two clusters, narrow or wide") {
  for (const Index cols : {3, 40}) {
    const Indices labels = cyclingLabels(403, 5);
    Indices order = neighbourOrder(clusters(labels, cols, 50), 8, 256);
    Index mixed = 0;
    for (Index start = 0; start + 8 <= order.size(); start += 8) {
      const auto isStranger = [&](int row) { return labels[row] != labels[order[start]]; };
      mixed += std::any_of(order.data() + start, order.data() + start + 8, isStranger) ? 1 : 0;
    }
    // Each of two blocks has four borders between clusters.
    CHECK(mixed <= 8);
    std::sort(order.data(), order.data() + order.size());
    CHECK(order == allRows(403));
  }
}

TEST_CASE("a long table's graph has nearly all the true neighbours, even of noise and of a remote pair") {
  constexpr Index kNeighbours = 10;
  constexpr Index kChecked = 300;
  Matrix points = noise(4'000, 8);
  points.middleRows(kChecked - 2, 2).array() += 100;
  const NeighbourGraph graph = findNeighbourGraph(points, kNeighbours);
  const Nearest exact = findNearest(points.topRows(kChecked), points, kNeighbours, allRows(kChecked));
  Index found = 0;
  for (Index i = 0; i < kChecked; ++i)
    found += (graph.squaredDistances.row(i).array() <= exact.squaredDistances(i, kNeighbours - 1)).count();
  CHECK(found > 0.9 * kChecked * kNeighbours);
  CHECK(graph.neighbours(kChecked - 1, 0) == kChecked - 2);
  CHECK(graph.squaredDistances.minCoeff() > 0);
}

}  // namespace initlab::testing
