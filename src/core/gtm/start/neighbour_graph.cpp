#include "core/gtm/start/neighbour_graph.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/math/distances.h"
#include "core/math/rows.h"

namespace initlab {

NeighbourGraph findNeighbourGraph(const Matrix& points, Index count) {
  count = std::min(count, points.rows() - 1);
  // Each point is its own nearest.
  const Nearest withSelf = findNearest(points, points, count + 1);
  NeighbourGraph graph{{count, Indices(points.rows() * count)}, Matrix(points.rows(), count)};
  for (Index i = 0; i < points.rows(); ++i) {
    for (Index k = 0; k < count; ++k) {
      const int neighbour = withSelf(i, k + 1);
      graph.neighbours.targets[i * count + k] = neighbour;
      graph.squaredDistances(i, k) =
          squaredDistance(rowData(points, i), rowData(points, neighbour), points.cols());
    }
  }
  return graph;
}

// In d dimensions the count within a radius grows as its dth power (Levina and Bickel, 2004). The nearest
// quarter of the neighbours are passed over, as noise thickens a sheet at that scale.
double intrinsicDimension(const NeighbourGraph& graph) {
  const Index farCount = graph.neighbours.count;
  const Index nearCount = std::max<Index>(farCount / 4, 1);
  Row squaredRatios(graph.points());
  for (Index i = 0; i < graph.points(); ++i) {
    const double near =
        std::max(graph.squaredDistances(i, nearCount - 1), std::numeric_limits<double>::min());
    squaredRatios[i] = graph.squaredDistances(i, farCount - 1) / near;
  }
  const double countRatio = static_cast<double>(farCount) / static_cast<double>(nearCount);
  return 2 * std::log(countRatio) / std::log(quantile(squaredRatios, 0.5));
}

}  // namespace initlab
