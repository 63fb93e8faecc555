#include "core/gtm/start/sample.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/math/nearest.h"
#include "core/math/random.h"

namespace initlab {
namespace {

constexpr Index kRowsAtOnce = 256;
constexpr Index kDonors = 10;
constexpr double kWeightOfGuess = 0.1;
constexpr Index kMostDonorRows = 2'000;
// The first round's distances use the other rows' centres for their gaps; later ones know better.
constexpr int kFillRounds = 3;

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

Indices drawSample(const Indices& rows, Index count) { return randomSample(rows, count, Random(0)); }

Reduction fitReduction(const Matrix& x, RowList rows, const Encoder& encoder, Index axes) {
  const Index count = std::min(std::ssize(rows), kMostRowsForAxes);
  return {leadingAxes(encoder.encode(pickRows(x, rows.first(count))), std::min(axes, count))};
}

Matrix pointsOf(const Matrix& x, RowList rows, const Gtm& model) {
  if (!model.reduction) return model.encoder.encode(pickRows(x, rows));
  Matrix points(std::ssize(rows), model.reduction->axes.rows());
  for (Index start = 0; start < points.rows(); start += kRowsAtOnce) {
    const Index count = std::min(kRowsAtOnce, points.rows() - start);
    points.middleRows(start, count) =
        model.reduction->roughCoordinates(model.encoder.encode(pickRows(x, rows.subspan(start, count))));
  }
  return points;
}

void fillFromNeighbours(Matrix& points) {
  std::vector<int> gapped;
  for (int i = 0; i < points.rows(); ++i) {
    if (points.row(i).hasNaN()) gapped.push_back(i);
  }
  if (gapped.empty()) return;
  const Matrix known = points;
  const Matrix queries = pickRows(points, gapped);
  fillGaps(points, Row::Zero(points.cols()));
  for (int round = 0; round < kFillRounds; ++round) {
    const Matrix donors = points.topRows(std::min(points.rows(), kMostDonorRows));
    // Until the last round only the donors need filling, and they come first.
    const Index count = round + 1 == kFillRounds
                            ? queries.rows()
                            : std::ranges::lower_bound(gapped, donors.rows()) - gapped.begin();
    const Nearest nearest = findNearest(queries.topRows(count), donors, std::min(kDonors + 1, donors.rows()));
    for (Index q = 0; q < count; ++q) {
      for (Index j = 0; j < points.cols(); ++j) {
        if (!std::isnan(queries(q, j))) continue;
        double sum = 0;
        double total = 0;
        for (Index rank = 0; rank < nearest.count; ++rank) {
          const int donor = nearest(q, rank);
          // A guess counts for little beside a value, and nearer donors for more.
          const double weight =
              (std::isnan(known(donor, j)) ? kWeightOfGuess : 1) / (static_cast<double>(rank) + 2);
          sum += weight * donors(donor, j);
          total += weight;
        }
        points(gapped[q], j) = sum / total;
      }
    }
  }
}

}  // namespace initlab
