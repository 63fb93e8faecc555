#include <algorithm>
#include <limits>

#include "core/math/distances.h"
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

}  // namespace initlab::testing
