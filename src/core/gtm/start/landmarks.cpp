#include "core/gtm/start/landmarks.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/folds/copies.h"
#include "core/math/distances.h"
#include "core/math/rows.h"

namespace initlab {
namespace {

// A typical coordinate is rounded to this many units. It is a prime, so that round values seldom fall
// half-way between two. Raising it tells closer rows apart, and hides less rounding.
constexpr double kUnitsPerTypicalOffset = 1'000'003;

// Gives each point the index of its landmark, or kUnassigned if it is isolated.
Indices numberLandmarks(const DistinctPoints& distinct, const Row& toNearest,
                        const LandmarkOptions& options) {
  // An isolated row must also be further off than the table is wide. The median stands for the total
  // variance, which such rows would swell.
  const Matrix rows = pickRows(distinct.points, distinct.ofRows);
  const double squaredRadius = quantile(squaredDistances(rows, rows.colwise().mean()), 0.5);
  const double threshold =
      std::max(options.isolationFactor * quantile(toNearest, options.isolationQuantile), squaredRadius);
  Indices numbers(toNearest.size());
  int count = 0;
  for (Index point = 0; point < numbers.size(); ++point) {
    const bool isIsolated = distinct.sizes[point] == 1 && toNearest[point] > threshold;
    numbers[point] = isIsolated ? kUnassigned : count++;
  }
  return numbers;
}

// Gives each row the first of itself and its copies, equal or near.
Indices firstsOfCopies(const DistinctPoints& distinct, const NeighbourGraph& graph) {
  Indices firsts = allRows(std::ssize(distinct.ofRows));
  const Index mostCopies = mostCopiesAmong(firsts.size());
  for (Index row = 0; row < firsts.size(); ++row) {
    const int point = distinct.ofRows[row];
    if (distinct.sizes[point] > mostCopies) continue;
    const Index nearCopies = countNearCopies(graph, point, distinct.sizes, mostCopies);
    int first = point;
    for (Index rank = 0; rank < nearCopies; ++rank) first = std::min(first, graph.neighbours(point, rank));
    firsts[row] = distinct.firstRows[first];
  }
  return firsts;
}

}  // namespace

// A layout magnifies the last bit of its input. Whole numbers hide the rounding that a change of units or
// origin brings, so those leave the map as it is.
DistinctPoints findDistinctPoints(const Matrix& rows) {
  Matrix offsets = rows.rowwise() - rows.row(0);
  double unit = 0;
  // Dividing by the largest first keeps the squares finite.
  if (const double largest = offsets.lpNorm<Eigen::Infinity>(); largest > 0) {
    const double typical =
        largest * (offsets / largest).norm() / std::sqrt(static_cast<double>(offsets.size()));
    unit = typical / kUnitsPerTypicalOffset;
    offsets = (offsets / unit).array().rint();
  }
  DistinctRows distinct = findDistinctRows(offsets, offsets.rows());
  Indices sizes = Indices::Zero(std::ssize(distinct.firsts));
  for (const int point : distinct.numbers) ++sizes[point];
  return {pickRows(offsets, distinct.firsts), unit, std::move(distinct.firsts), sizes,
          std::move(distinct.numbers)};
}

Landmarks chooseLandmarks(const DistinctPoints& distinct, Index neighbours, const LandmarkOptions& options) {
  const Index rows = std::ssize(distinct.ofRows);
  if (distinct.points.rows() < 2) return {distinct.points, {}, Indices::Zero(rows), allRows(rows)};

  const NeighbourGraph graph = findNeighbourGraph(distinct.points, neighbours);
  const Row toNearest = graph.squaredDistances.col(0);
  const Indices numbers = numberLandmarks(distinct, toNearest, options);
  std::vector<int> kept;
  for (int point = 0; point < numbers.size(); ++point) {
    if (numbers[point] != kUnassigned) kept.push_back(point);
  }
  Landmarks landmarks;
  landmarks.points = pickRows(distinct.points, kept);
  landmarks.graph = graphOfKept(graph, numbers, landmarks.points);
  landmarks.assignments = numbers(distinct.ofRows);
  landmarks.originals = firstsOfCopies(distinct, graph);
  landmarks.squaredSpacing = quantile(toNearest, 0.5) * distinct.unit * distinct.unit;
  return landmarks;
}

}  // namespace initlab
