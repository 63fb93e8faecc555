#include "core/math/distances.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/math/rows.h"

namespace initlab {

double squaredDistance(const double* a, const double* b, Index length) {
  return (Row::Map(a, length) - Row::Map(b, length)).squaredNorm();
}

Row squaredLengths(const Matrix& rows) { return rows.rowwise().squaredNorm(); }

Row squaredDistances(const Matrix& others, const Row& point) {
  Row distances(others.rows());
  for (Index i = 0; i < others.rows(); ++i) distances[i] = (others.row(i) - point).squaredNorm();
  return distances;
}

// In the order of the first coordinate, each search can end where that alone is too far off.
Row squaredNearestDistances(const Matrix& points) {
  Indices order = allRows(points.rows());
  std::sort(order.begin(), order.end(), [&](int a, int b) { return points(a, 0) < points(b, 0); });
  Row nearest = Row::Constant(points.rows(), std::numeric_limits<double>::infinity());
  for (Index place = 0; place < order.size(); ++place) {
    const int a = order[place];
    for (const Index step : {-1, 1}) {
      for (Index other = place + step; other >= 0 && other < order.size(); other += step) {
        const double offset = points(a, 0) - points(order[other], 0);
        if (offset * offset >= nearest[a]) break;
        nearest[a] = std::min(nearest[a], (points.row(a) - points.row(order[other])).squaredNorm());
      }
    }
  }
  return nearest;
}

double squaredDistanceOverKnown(const double* query, const double* point, Index length) {
  double sum = 0;
  for (Index j = 0; j < length; ++j) {
    const double difference = query[j] - point[j];
    if (!std::isnan(difference)) sum += difference * difference;
  }
  return sum;
}

void addAbsoluteDifferences(double* __restrict sums, const double* __restrict values, double value,
                            Index length) {
  for (Index k = 0; k < length; ++k) sums[k] += std::abs(values[k] - value);
}

}  // namespace initlab
