#include "core/math/neighbour_graph.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "core/math/moments.h"
#include "core/math/rows.h"

namespace initlab {

namespace {

// A long table is cut into cells of about this many points. Raising it finds more of the true neighbours, in
// proportionally more time.
constexpr Index kPointsPerCell = 128;
// A point is a candidate neighbour in this many of its nearest cells. Raising it does the same.
constexpr Index kCellsPerPoint = 8;

// Finds the neighbours of the listed points among the candidates, which are in rising order and include them.
void search(const Matrix& points, RowList listed, RowList candidates, NeighbourGraph& graph) {
  if (listed.empty()) return;
  const Index count = graph.neighbours.count;
  Indices own(std::ssize(listed));
  for (Index query = 0; query < own.size(); ++query)
    own[query] = static_cast<int>(std::ranges::lower_bound(candidates, listed[query]) - candidates.begin());
  const Nearest nearest = findNearest(pickRows(points, listed), pickRows(points, candidates), count, own);
  for (Index query = 0; query < own.size(); ++query) {
    for (Index rank = 0; rank < count; ++rank)
      graph.neighbours.targets[listed[query] * count + rank] = candidates[nearest(query, rank)];
    graph.squaredDistances.row(listed[query]) = nearest.squaredDistances.row(query);
  }
}

NeighbourGraph emptyGraph(Index points, Index count) {
  count = std::min(count, points - 1);
  return {{count, Indices(points * count)}, Matrix(points, count)};
}

// One step of k-means from the first points, which evens out the sizes of the cells.
Matrix centresOfCells(const Matrix& points, Index cells) {
  const Indices nearest = findNearest(points, points.topRows(cells), 1).targets;
  return averageByGroup(points, Row::Ones(points.rows()), nearest, cells).means;
}

}  // namespace

// This is an inverted file (Jégou, Douze and Schmid, 2011), in which the candidates are listed in several
// cells and each query reads one.
NeighbourGraph findNeighbourGraph(const Matrix& points, Index count) {
  NeighbourGraph graph = emptyGraph(points.rows(), count);
  const Indices all = allRows(points.rows());
  const Index cells = points.rows() / std::max(kPointsPerCell, count);
  // The cells must at least halve the work to be worth their errors.
  if (cells <= 2 * kCellsPerPoint) {
    search(points, listOf(all), listOf(all), graph);
    return graph;
  }
  const Nearest nearestCells = findNearest(points, centresOfCells(points, cells), kCellsPerPoint);
  std::vector<std::vector<int>> members(cells);
  std::vector<std::vector<int>> candidates(cells);
  for (const int point : all) {
    members[nearestCells(point, 0)].push_back(point);
    for (Index rank = 0; rank < nearestCells.count; ++rank)
      candidates[nearestCells(point, rank)].push_back(point);
  }
  for (Index cell = 0; cell < cells; ++cell) {
    const bool hasEnough = std::ssize(candidates[cell]) > count;
    search(points, members[cell], hasEnough ? RowList(candidates[cell]) : listOf(all), graph);
  }
  return graph;
}

NeighbourGraph graphOfKept(const NeighbourGraph& whole, const Indices& numbers, const Matrix& kept) {
  NeighbourGraph graph = emptyGraph(kept.rows(), whole.neighbours.count);
  const Index count = graph.neighbours.count;
  std::vector<int> incomplete;
  for (Index old = 0; old < numbers.size(); ++old) {
    const int i = numbers[old];
    if (i < 0) continue;
    Index k = 0;
    for (; k < count && numbers[whole.neighbours(old, k)] >= 0; ++k) {
      graph.neighbours.targets[i * count + k] = numbers[whole.neighbours(old, k)];
      graph.squaredDistances(i, k) = whole.squaredDistances(old, k);
    }
    if (k < count) incomplete.push_back(i);
  }
  search(kept, incomplete, listOf(allRows(kept.rows())), graph);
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
