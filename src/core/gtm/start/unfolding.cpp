// Isomap's distances (Tenenbaum, de Silva and Langford, 2000), from a few pivots only, and scaled as in
// Pivot MDS (Brandes and Pich, 2007).

#include "core/gtm/start/unfolding.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "core/math/distances.h"
#include "core/math/pca.h"
#include "core/math/product.h"
#include "core/math/sparse.h"

namespace initlab {
namespace {

// Links each point to its first `count` neighbours, by their distances.
SparseMatrix linksToNearest(const NeighbourGraph& graph, Index count) {
  SparseMatrix links(graph.points());
  for (Index i = 0; i < graph.points(); ++i) {
    for (Index rank = 0; rank < std::min(graph.neighbours.count, count); ++rank)
      links.add(graph.neighbours(i, rank), std::sqrt(graph.squaredDistances(i, rank)));
    links.endRow();
  }
  return links;
}

// Gives the length of a path from the pivot to each point, or infinity. The search is breadth-first, so a
// path is the shortest of those with about the fewest links.
Row pathLengths(const SparseMatrix& links, const SparseMatrix& backLinks, int pivot) {
  Row lengths = Row::Constant(links.rows(), std::numeric_limits<double>::infinity());
  lengths[pivot] = 0;
  std::vector<int> queue(links.rows() + 1, pivot);
  Index queued = 1;
  for (Index next = 0; next < queued; ++next) {
    const int from = queue[next];
    for (const auto row : {links.row(from), backLinks.row(from)}) {
      for (const auto& [to, length] : row) {
        // Writing first and advancing for a new point avoids a branch that cannot be predicted.
        queue[queued] = to;
        queued += std::isinf(lengths[to]) ? 1 : 0;
        lengths[to] = std::min(lengths[to], lengths[from] + length);
      }
    }
  }
  return lengths;
}

}  // namespace

Matrix unfold(const Matrix& points, const NeighbourGraph& graph, Index dimensions,
              const UnfoldingOptions& options) {
  const SparseMatrix links = linksToNearest(graph, options.neighbours);
  const SparseMatrix backLinks = links.transposed();
  // The points come in a random order, so the first will do as pivots.
  Matrix squares(points.rows(), std::min(options.pivots, points.rows()));
  for (int pivot = 0; pivot < squares.cols(); ++pivot) {
    const Row lengths = pathLengths(links, backLinks, pivot);
    // Where no path leads, the straight distance stands in.
    const Row straight = squaredDistances(points, points.row(pivot));
    squares.col(pivot) = lengths.array().isInf().select(straight, lengths.cwiseAbs2());
  }
  // Centring the rows and then the columns is the double centring of classical scaling.
  for (auto row : squares.rowwise()) row.array() -= row.mean();

  const Scaling centring(summarizeColumns(squares), false);
  const Spectrum axes = principalAxes(squares, centring, dimensions);
  return dotRows(centring.applied(squares), axes.vectors) / std::sqrt(axes.values[0]);
}

}  // namespace initlab
