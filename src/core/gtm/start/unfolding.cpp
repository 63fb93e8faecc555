// Isomap's distances (Tenenbaum, de Silva and Langford, 2000), from a few pivots only, and scaled as in
// Brandes and Pich (2007). A principal plane would lay a fold's two sides on each other, and the layout could
// part them only by tearing the sheet into false islands.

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

constexpr Index kPivots = 32;
// With more, some would jump from one turn of a roll to the next.
constexpr Index kLinksPerPoint = 7;
constexpr double kUnreached = std::numeric_limits<double>::infinity();

struct Link {
  int to;
  double length;
};

using Graph = std::vector<std::vector<Link>>;

Graph shortLinks(const Matrix& points, const Nearest& nearest) {
  Graph links(points.rows());
  for (int i = 0; i < points.rows(); ++i) {
    for (Index k = 1; k < std::min(nearest.count, kLinksPerPoint + 1); ++k) {
      const int j = nearest(i, k);
      const double length = std::sqrt(squaredDistance(rowData(points, i), rowData(points, j), points.cols()));
      links[i].push_back({j, length});
      links[j].push_back({i, length});
    }
  }
  return links;
}

// A point is visited again whenever a shorter way to it turns up.
Row pathLengths(const Graph& links, int pivot) {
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

Matrix unfold(const Matrix& points, const Nearest& nearest, Index dimensions) {
  const Graph links = shortLinks(points, nearest);
  // The points come in a random order, so the first will do as pivots.
  Matrix squares(points.rows(), std::min(kPivots, points.rows()));
  for (int pivot = 0; pivot < squares.cols(); ++pivot) {
    const Row lengths = pathLengths(links, pivot);
    const Row straight = squaredDistances(points, points.row(pivot));
    // Where no path leads, a straight line stands in, with the detour that a path would typically make.
    for (Index i = 0; i < points.rows(); ++i)
      squares(i, pivot) = lengths[i] < kUnreached ? lengths[i] * lengths[i] : 4 * straight[i];
  }
  for (auto row : squares.rowwise()) row.array() -= row.mean();

  const Scaling centring(summarizeColumns(squares), false);
  const Spectrum axes = principalAxes(squares, centring, dimensions);
  return dotRows(centring.applied(squares), axes.vectors) / std::sqrt(axes.values[0]);
}

}  // namespace initlab
