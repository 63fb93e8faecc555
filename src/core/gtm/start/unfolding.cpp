// Isomap's distances (Tenenbaum, de Silva and Langford, 2000), from a few pivots only, and scaled as in
// Pivot MDS (Brandes and Pich, 2007).

#include "core/gtm/start/unfolding.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include "core/math/distances.h"
#include "core/math/pca.h"
#include "core/math/product.h"

namespace initlab {
namespace {

constexpr double kUnreached = std::numeric_limits<double>::infinity();

struct Link {
  int to;
  double length;
};

using Adjacency = std::vector<std::vector<Link>>;

// Links each point to its first `count` neighbours, in both directions.
Adjacency linkNearest(const NeighbourGraph& graph, Index count) {
  Adjacency links(graph.points());
  for (int i = 0; i < graph.points(); ++i) {
    for (Index k = 0; k < std::min(graph.neighbours.count, count); ++k) {
      const int j = graph.neighbours(i, k);
      const double length = std::sqrt(graph.squaredDistances(i, k));
      links[i].push_back({j, length});
      links[j].push_back({i, length});
    }
  }
  return links;
}

// This is Bellman-Ford with a queue: a point is visited again whenever a shorter way to it turns up.
Row pathLengths(const Adjacency& links, int pivot) {
  Row lengths = Row::Constant(std::ssize(links), kUnreached);
  lengths[pivot] = 0;
  Indices isWaiting = Indices::Zero(lengths.size());
  std::vector<int> queue{pivot};
  for (size_t next = 0; next < queue.size(); ++next) {
    const int from = queue[next];
    isWaiting[from] = 0;
    for (const auto& [to, length] : links[from]) {
      if (lengths[from] + length >= lengths[to]) continue;
      lengths[to] = lengths[from] + length;
      if (std::exchange(isWaiting[to], 1) == 0) queue.push_back(to);
    }
  }
  return lengths;
}

}  // namespace

Matrix unfold(const Matrix& points, const NeighbourGraph& graph, Index dimensions,
              const NeighbourStartOptions& options) {
  const Adjacency links = linkNearest(graph, options.pathNeighbours);
  const double squaredDetour = options.detourFactor * options.detourFactor;
  // The points come in a random order, so the first will do as pivots.
  Matrix squares(points.rows(), std::min(options.pivots, points.rows()));
  for (int pivot = 0; pivot < squares.cols(); ++pivot) {
    const Row lengths = pathLengths(links, pivot);
    const Row straight = squaredDistances(points, points.row(pivot));
    for (Index i = 0; i < points.rows(); ++i)
      squares(i, pivot) = lengths[i] < kUnreached ? lengths[i] * lengths[i] : squaredDetour * straight[i];
  }
  // Centring the rows and then the columns is the double centring of classical scaling.
  for (auto row : squares.rowwise()) row.array() -= row.mean();

  const Scaling centring(summarizeColumns(squares), false);
  const Spectrum axes = principalAxes(squares, centring, dimensions);
  return dotRows(centring.applied(squares), axes.vectors) / std::sqrt(axes.values[0]);
}

}  // namespace initlab
