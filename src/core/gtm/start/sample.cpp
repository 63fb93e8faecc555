#include "core/gtm/start/sample.h"

#include <algorithm>

#include "core/gtm/start/imputation.h"
#include "core/math/nearest.h"
#include "core/math/pca.h"
#include "core/table/cells.h"

namespace initlab {
namespace {

// Rows are encoded a block at a time, so that a table is never copied whole.
constexpr Index kRowsAtOnce = 1'024;

// Gives each row's squared distance, over its known cells, from the second nearest pivot. The nearest might
// by chance be of the row's own rare kind.
Row remotenessOf(const Matrix& x, RowList rows, const Space& space, const Matrix& pivots) {
  Row remoteness(std::ssize(rows));
  for (Index start = 0; start < remoteness.size(); start += kRowsAtOnce) {
    const Index count = std::min(kRowsAtOnce, remoteness.size() - start);
    const Nearest nearest = findNearest(space.pointsOf(x, rows.subspan(start, count)), pivots, 2);
    remoteness.segment(start, count) = nearest.squaredDistances.col(1);
  }
  return remoteness;
}

// Fills the sample up with the candidates that are furthest from it, of which there may be so few alike that
// a random draw misses them. Every such row is taken, so it stands for itself alone.
void addRemoteRows(Sample& sample, const Matrix& x, const Indices& candidates, const Space& space,
                   const SampleOptions& options) {
  Matrix pivots = sample.points.topRows(std::min(sample.drawn, options.remotenessPivots));
  imputeFromNeighbours(pivots);
  const Row remoteness = remotenessOf(x, listOf(candidates), space, pivots);
  const auto total = static_cast<double>(candidates.size());
  const double threshold = quantile(remoteness, 1 - static_cast<double>(options.rows - sample.drawn) / total);

  // Each row's index in the sample, or −1 if it was not drawn.
  Indices places = Indices::Constant(x.rows(), -1);
  for (int i = 0; i < sample.drawn; ++i) places[sample.rows[i]] = i;
  sample.rows.conservativeResize(options.rows);
  sample.weights.setOnes(options.rows);
  Index count = sample.drawn;
  for (Index i = 0; i < candidates.size() && count < options.rows; ++i) {
    if (!(remoteness[i] > threshold)) continue;
    const int row = candidates[i];
    const Index place = places[row] >= 0 ? places[row] : count++;
    sample.rows[place] = row;
    sample.weights[place] = static_cast<double>(sample.drawn) / total;
  }
  sample.rows.conservativeResize(count);
  sample.weights.conservativeResize(count);
  sample.points.conservativeResize(count, Eigen::NoChange);
  sample.points.bottomRows(count - sample.drawn) =
      space.pointsOf(x, listOf(sample.rows).subspan(sample.drawn));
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

Sample drawSample(const Matrix& x, bool hasGaps, const SampleOptions& options, Space& space) {
  const Indices candidates = informativeRows(x, space.encoder, hasGaps);
  const bool isLong = candidates.size() > options.rows;
  const auto remote = static_cast<Index>(options.remoteShare * static_cast<double>(options.rows));
  Sample sample;
  sample.rows = fixedSample(candidates, isLong ? options.rows - remote : options.rows);
  sample.drawn = sample.rows.size();
  sample.weights.setOnes(sample.drawn);
  if (options.axes > 0) space.reduction = fitReduction(x, listOf(sample.rows), space.encoder, options.axes);
  sample.points = space.pointsOf(x, listOf(sample.rows));
  if (isLong) addRemoteRows(sample, x, candidates, space, options);
  imputeFromNeighbours(sample.points);
  return sample;
}

Reduction fitReduction(const Matrix& x, RowList rows, const Encoder& encoder, Index axes) {
  const Index count = std::min(std::ssize(rows), kMostRowsForAxes);
  Matrix encoded = encoder.encode(pickRows(x, rows.first(count)));
  fillGaps(encoded, Row::Zero(encoded.cols()));
  return {approximateAxes(encoded, std::min(axes, count))};
}

}  // namespace initlab
