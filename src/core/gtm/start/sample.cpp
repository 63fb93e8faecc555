#include "core/gtm/start/sample.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/math/distances.h"
#include "core/math/nearest.h"
#include "core/math/pca.h"
#include "core/table/cells.h"

namespace initlab {
namespace {

// Rows are encoded a block at a time, so that a wide table is never copied whole.
constexpr Index kRowsAtOnce = 256;

// Gives the weighted mean of one column over a query's neighbours among the donors. `given` has the donors as
// they were before any gap was imputed.
double imputeCell(const Nearest& nearest, Index query, Index column, const Matrix& donors,
                  const Matrix& given, double imputedValueWeight) {
  double sum = 0;
  double total = 0;
  for (Index rank = 0; rank < nearest.count; ++rank) {
    const int donor = nearest(query, rank);
    // The weights fall with the rank, as 1/2, 1/3 and so on.
    const double weight =
        (std::isnan(given(donor, column)) ? imputedValueWeight : 1) / (static_cast<double>(rank) + 2);
    sum += weight * donors(donor, column);
    total += weight;
  }
  return sum / total;
}

// Gives each row's squared distance, over its known cells, from the second nearest pivot. The nearest might
// by chance be of the row's own rare kind.
Row distancesFromPivots(const Matrix& x, RowList rows, const Space& space, const Matrix& pivots) {
  constexpr Index kRowsSearchedAtOnce = 4'096;
  Row distances = Row::Zero(std::ssize(rows));
  for (Index start = 0; start < distances.size(); start += kRowsSearchedAtOnce) {
    const Matrix points =
        space.pointsOf(x, rows.subspan(start, std::min(kRowsSearchedAtOnce, distances.size() - start)));
    const Nearest nearest = findNearest(points, pivots, 2);
    for (Index i = 0; i < points.rows(); ++i) {
      distances[start + i] =
          squaredDistanceOverKnown(rowData(points, i), rowData(pivots, nearest(i, 1)), points.cols());
    }
  }
  return distances;
}

}  // namespace

Indices informativeRows(const Matrix& x, const Encoder& encoder, bool hasGaps) {
  Indices rows = allRows(x.rows());
  if (!hasGaps) return rows;
  Index count = 0;
  for (Index start = 0; start < x.rows(); start += kRowsAtOnce) {
    const Matrix block = encoder.expand(x.middleRows(start, std::min(kRowsAtOnce, x.rows() - start)));
    for (Index i = 0; i < block.rows(); ++i) {
      if (!block.row(i).array().isNaN().all()) rows[count++] = static_cast<int>(start + i);
    }
  }
  return rows.head(count);
}

Reduction fitReduction(const Matrix& x, RowList rows, const Encoder& encoder, Index axes) {
  const Index count = std::min(std::ssize(rows), kMostRowsForAxes);
  Matrix encoded = encoder.encode(pickRows(x, rows.first(count)));
  fillGaps(encoded, Row::Zero(encoded.cols()));
  return {approximateAxes(encoded, std::min(axes, count))};
}

void addRemoteRows(Sample& sample, const Matrix& x, const Indices& candidates, const Space& space,
                   const NeighbourStartOptions& options) {
  Matrix pivots = sample.points.topRows(std::min(sample.drawn, options.remotenessPivots));
  imputeFromNeighbours(pivots, options);
  const Row remoteness = distancesFromPivots(x, listOf(candidates), space, pivots);
  const auto total = static_cast<double>(candidates.size());
  const double bar = quantile(remoteness, 1 - static_cast<double>(options.landmarks - sample.drawn) / total);

  // Each row of the table has its place in the sample here, if it has one.
  Indices places = Indices::Constant(x.rows(), -1);
  for (int i = 0; i < sample.drawn; ++i) places[sample.rows[i]] = i;
  sample.rows.conservativeResize(options.landmarks);
  sample.weights.setOnes(options.landmarks);
  int count = static_cast<int>(sample.drawn);
  for (Index i = 0; i < candidates.size() && count < options.landmarks; ++i) {
    if (!(remoteness[i] > bar)) continue;
    int& place = places[candidates[i]];
    if (place < 0) sample.rows[place = count++] = candidates[i];
    // Every remote row is taken, and so stands for itself alone.
    sample.weights[place] = static_cast<double>(sample.drawn) / total;
  }
  sample.rows.conservativeResize(count);
  sample.weights.conservativeResize(count);
  sample.points.conservativeResize(count, Eigen::NoChange);
  sample.points.bottomRows(count - sample.drawn) =
      space.pointsOf(x, listOf(sample.rows).subspan(sample.drawn));
}

void imputeFromNeighbours(Matrix& points, const NeighbourStartOptions& options) {
  const std::vector<int> gapped = rowsWithGaps(points);
  if (gapped.empty()) return;
  const Matrix given = points;
  const Matrix queries = pickRows(points, gapped);
  fillGaps(points, Row::Zero(points.cols()));
  for (int round = 0; round < options.imputationRounds; ++round) {
    const Matrix donors = points.topRows(std::min(points.rows(), options.imputationDonors));
    // Until the last round only the donors need filling, and they come first.
    const Index count = round + 1 == options.imputationRounds
                            ? queries.rows()
                            : std::ranges::lower_bound(gapped, donors.rows()) - gapped.begin();
    // One more is sought, as a donor finds itself.
    const Index neighbours = std::min(options.imputationNeighbours + 1, donors.rows());
    const Nearest nearest = findNearest(queries.topRows(count), donors, neighbours);
    for (Index q = 0; q < count; ++q) {
      for (Index j = 0; j < points.cols(); ++j) {
        if (std::isnan(queries(q, j)))
          points(gapped[q], j) = imputeCell(nearest, q, j, donors, given, options.imputedValueWeight);
      }
    }
  }
}

}  // namespace initlab
