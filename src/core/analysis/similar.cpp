// A sieve rules out nearly every point. The rest are measured by their differences from the query, so that
// copies are at exactly 0, and rounding cannot make a query's answer depend on the other queries.

#include "core/analysis/similar.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/math/distances.h"
#include "core/math/sieve.h"
#include "core/size_limits.h"
#include "core/table/cells.h"

namespace initlab {
namespace {

// An exact search must look at every pair. This many cells take about half a minute.
constexpr Count kMostCellsCompared = 200'000'000'000;

// Puts the point in its place in a list that is sorted by rising distance, if it has one.
void insertByDistance(double distance, int point, double* distances, double* points, Index count) {
  Index at = count - 1;
  if (!(distance < distances[at])) return;
  for (; at > 0 && distances[at - 1] > distance; --at) {
    distances[at] = distances[at - 1];
    points[at] = points[at - 1];
  }
  distances[at] = distance;
  points[at] = point;
}

}  // namespace

SimilarRows nearestPoints(const Matrix& points, const Matrix& queries, const Indices& own, Index count) {
  const Index cols = points.cols();
  const bool leavesOutOwn = own.size() > 0;
  Row offsets = squaredLengths(points);
  // With gaps, a point's length depends on the query, so it joins the product.
  const bool hasGappedQuery = hasGaps(queries);
  for (double& offset : offsets) offset *= hasGappedQuery ? 0 : -0.5;
  Sieve sieve = hasGappedQuery ? Sieve(withHalfSquares(points), offsets) : Sieve(points, offsets);

  SimilarRows found{Matrix::Zero(queries.rows(), count), Matrix(queries.rows(), count)};
  Row extended(2 * cols);
  Indices candidates(points.rows());
  for (Index i = 0; i < queries.rows(); ++i) {
    const double* query = rowData(queries, i);
    for (Index j = 0; j < cols; ++j) {
      extended[j] = std::isnan(query[j]) ? 0 : query[j];
      extended[cols + j] = std::isnan(query[j]) ? 0 : 1;
    }
    sieve.estimate(extended.data());
    const Index listed = sieve.list(sieve.reachedBy(leavesOutOwn ? count + 1 : count), candidates.data());
    double* distances = rowData(found.distances, i);
    std::fill_n(distances, count, std::numeric_limits<double>::infinity());
    for (Index k = 0; k < listed; ++k) {
      const int point = candidates[k];
      if (leavesOutOwn && point == own[i]) continue;
      insertByDistance(squaredDistanceOverKnown(query, rowData(points, point), cols), point, distances,
                       rowData(found.indices, i), count);
    }
    for (Index rank = 0; rank < count; ++rank) distances[rank] = std::sqrt(distances[rank]);
  }
  return found;
}

SimilarRows similarRows(const Encoder& encoder, Matrix x, Matrix queries, const Indices& own, Index count) {
  checkCells("the similar rows", queries.rows(), count);
  const Count mostQueries = kMostCellsCompared / x.rows() / encoder.features();
  if (queries.rows() > mostQueries) {
    fail(ErrorCode::kTooLarge, "rows has ", withCommas(queries.rows()), " rows; against this x the limit is ",
         withCommas(mostQueries));
  }
  Matrix points = encoder.encode(std::move(x));
  fillGaps(points, Row::Zero(points.cols()));
  return nearestPoints(points, encoder.encode(std::move(queries)), own, count);
}

}  // namespace initlab
