// −‖x − y‖²/2σ² = (x·y − ‖y‖²/2)/σ² − ‖x‖²/2σ². Only the first part depends on the node, and it still
// ranks the nodes for an x so far away that its distances all round to one number.
//
// Two exact savings apply. The nodes span at most M + 1 dimensions, so a wide row is reduced to those.
// And no node of a tile is nearer to x than the tile's centre less its radius, so far tiles are skipped.

#include "core/gtm/scorer.h"

#include <algorithm>
#include <cmath>

#include "core/gtm/tiles.h"
#include "core/linear_algebra.h"

namespace initlab {
namespace {

constexpr Index kWidth = Panels::kWidth;

Panels scoringPanels(const Matrix& points, double noiseVariance) {
  return {points / noiseVariance, points.rowwise().squaredNorm().transpose() / (-2 * noiseVariance)};
}

}  // namespace

Scorer::Scorer(const Matrix& design, const Matrix& weights, double noiseVariance)
    : nodeCount_(design.rows()), columns_(weights.cols()), halfPrecision_(0.5 / noiseVariance) {
  Matrix nodes;
  // Reducing costs as much as scoring M + 1 nodes, so it pays only if it at least halves the row.
  if (weights.cols() >= 2 * weights.rows()) {
    const Matrix axes = orthonormalRows(weights);
    subspace_.emplace(axes, Row::Zero(axes.rows()));
    reduced_.resize(subspace_->count() * kWidth);
    nodes = multiply(design, multiply(weights, Matrix(axes.transpose())));
  } else {
    nodes = multiply(design, weights);
  }
  dimensions_ = nodes.cols();

  const Tiles tiles = groupIntoTiles(nodes, kWidth);
  nodes_ = scoringPanels(nodes(tiles.order, Eigen::placeholders::all), noiseVariance);
  centres_ = scoringPanels(tiles.centres, noiseVariance);
  radii_ = tiles.radii * std::sqrt(halfPrecision_);
  order_ = Indices::Zero(nodes_.count() * kWidth);
  order_.head(nodeCount_) = tiles.order;

  scores_.resize(order_.size());
  centreScores_.resize(centres_.count() * kWidth);
  nearTiles_.resize(nodes_.count());
}

inline const double* Scorer::reduce(const double* row) {
  if (!subspace_) return row;
  subspace_->scoreAll(row, reduced_.data());
  return reduced_.data();
}

// The tile with the nearest centre sets a score to beat, and with it how far a node can be and still count.
// Lengths are in units of σ√2, in which a squared distance is rowTerm less a score.
inline Index Scorer::findNearTiles(const double* row, double rowTerm) {
  const Index tiles = nodes_.count();
  const double* centreScores = centreScores_.data();
  const double highest = centres_.scoreAll(row, centreScores_.data());
  Index nearest = 0;
  for (Index tile = 0; tile < tiles; ++tile) nearest = centreScores[tile] == highest ? tile : nearest;
  const double toBeat = simd::largerHalf(nodes_.score(nearest, row, scores_.data()));

  constexpr double kRoundingMargin = 1 + 1e-12;
  const double reach = std::sqrt(rowTerm * kRoundingMargin - toBeat + kNegligible);
  const double* radii = radii_.data();
  int* near = nearTiles_.data();
  Index count = 0;
  for (int tile = 0; tile < tiles; ++tile) {
    // Writing first and advancing on a match avoids a branch that cannot be predicted.
    const double limit = reach + radii[tile];
    near[count] = tile;
    count += rowTerm - centreScores[tile] > limit * limit ? 0 : 1;
  }
  return count;
}

Scorer::Found Scorer::findNear(const double* row, int* nodes, double* relativeScores) {
  const double* reduced = reduce(row);
  const double reducedTerm = halfPrecision_ * simd::dot(reduced, reduced, dimensions_);
  const Index tiles = findNearTiles(reduced, reducedTerm);

  const int* near = nearTiles_.data();
  double* scores = scores_.data();
  simd::Pair highest = simd::both(-std::numeric_limits<double>::infinity());
  for (Index t = 0; t < tiles; ++t)
    highest = simd::larger(highest, nodes_.score(near[t], reduced, scores + t * kWidth));
  const double best = simd::largerHalf(highest);

  Index count = 0;
  for (Index t = 0; t < tiles; ++t) {
    const int* members = order_.data() + near[t] * kWidth;
    for (Index place = 0; place < kWidth; ++place) {
      const double relative = scores[t * kWidth + place] - best;
      nodes[count] = members[place];
      relativeScores[count] = relative;
      count += relative > -kNegligible ? 1 : 0;
    }
  }
  return {count, best - (subspace_ ? halfPrecision_ * simd::dot(row, row, columns_) : reducedTerm)};
}

double Scorer::scoreAll(const double* row, double* relativeScores) {
  const double best = nodes_.scoreAll(reduce(row), scores_.data());
  for (Index place = 0; place < nodeCount_; ++place) relativeScores[order_[place]] = scores_[place] - best;
  return best - halfPrecision_ * simd::dot(row, row, columns_);
}

}  // namespace initlab
