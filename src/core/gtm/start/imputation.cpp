#include "core/gtm/start/imputation.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/math/nearest.h"
#include "core/math/rows.h"
#include "core/table/cells.h"
#include "core/table/encoder.h"

namespace initlab {
namespace {

// Replaces each gap by a weighted mean over the point's nearest donors, which have no gaps. `trust` has a
// weight for each of their cells, which is divided by 2, 3 and so on from the nearest donor.
void fillFromDonors(Matrix& points, const Matrix& donors, const Matrix& trust, Index neighbours) {
  const std::vector<int> gapped = rowsWithGaps(points);
  const Nearest nearest = findNearest(pickRows(points, gapped), donors, std::min(neighbours, donors.rows()));
  for (Index query = 0; query < std::ssize(gapped); ++query) {
    auto point = points.row(gapped[query]);
    for (Index j = 0; j < point.size(); ++j) {
      if (!std::isnan(point[j])) continue;
      double sum = 0;
      double total = 0;
      for (Index rank = 0; rank < nearest.count; ++rank) {
        const double weight = trust(nearest(query, rank), j) / static_cast<double>(rank + 2);
        sum += weight * donors(nearest(query, rank), j);
        total += weight;
      }
      point[j] = sum / total;
    }
  }
}

}  // namespace

// The donors have gaps too. Those start at the mean, and are filled from each other before the rest.
void imputeFromNeighbours(Matrix& points, const ImputationOptions& options) {
  if (!hasGaps(points)) return;
  Matrix donors = points.topRows(std::min(points.rows(), options.donors));
  const Matrix trust =
      donors.unaryExpr([&](double cell) { return std::isnan(cell) ? options.imputedWeight : 1.0; });
  Matrix meanFilled = donors;
  fillGaps(meanFilled, Row::Zero(points.cols()));
  fillFromDonors(donors, meanFilled, trust, options.neighbours);
  fillFromDonors(points, donors, trust, options.neighbours);
}

}  // namespace initlab
