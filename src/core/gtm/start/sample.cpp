#include "core/gtm/start/sample.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/math/nearest.h"
#include "core/math/pca.h"
#include "core/math/random.h"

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

Indices drawRows(const Indices& rows, Index count) { return randomSample(rows, count, Random(0)); }

Reduction fitReduction(const Matrix& x, RowList rows, const Encoder& encoder, Index axes) {
  const Index count = std::min(std::ssize(rows), kMostRowsForAxes);
  Matrix encoded = encoder.encode(pickRows(x, rows.first(count)));
  fillGaps(encoded, Row::Zero(encoded.cols()));
  return {approximateAxes(encoded, std::min(axes, count))};
}

void imputeFromNeighbours(Matrix& points, const NeighbourStartOptions& options) {
  std::vector<int> gapped;
  for (int i = 0; i < points.rows(); ++i) {
    if (points.row(i).hasNaN()) gapped.push_back(i);
  }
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
