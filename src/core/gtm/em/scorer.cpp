// −‖x − y‖²/2σ² = (x·y − ‖y‖²/2)/σ² − ‖x‖²/2σ². Only the first part depends on the node, and it still
// ranks the nodes for an x so far away that its distances all round to one number.
//
// Two exact savings apply. The nodes span at most M + 1 dimensions, so a wide row is reduced to those.
// And if x is at distance r from any node g, a node that counts is within √(r² + 2σ² cutoff) of x, and
// so, by the triangle inequality, within r more than that of g. The others are never scored.
// No log-weight is above 0, so the bound still holds when r² takes in −2σ² times that of g.

#include "core/gtm/em/scorer.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "core/errors.h"
#include "core/math/linear_algebra.h"
#include "core/math/product.h"

namespace initlab {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

Matrix subspaceOf(const Matrix& weights) {
  // Reducing costs as much as scoring M + 1 nodes, so it pays only if it at least halves the row.
  return weights.cols() >= 2 * weights.rows() ? orthonormalRows(weights) : Matrix();
}

Lanes squaredNorms(const Matrix& panel) {
  Lanes sum = Lanes::all(0);
  for (Index j = 0; j < panel.rows(); ++j) {
    const Lanes cells = Lanes::load(rowData(panel, j));
    sum = sum + cells * cells;
  }
  return sum;
}

// Takes each row's best from its scores, and drops the nodes that count for no row. Of the rows' best nodes,
// gives the nearest to them all.
int keepThoseThatCount(NearNodes& near, const Lanes& best, double cutoff) {
  int* const nodes = near.nodes.data();
  double* const values = near.values.data();
  const Index scored = near.count;
  Index count = 0;
  int nearest = nodes[0];
  double highest = -kInfinity;
  for (Index k = 0; k < scored; ++k) {
    const Lanes relative = Lanes::load(values + k * kLanes) - best;
    const double largest = largestLane(relative);
    if (largest == 0 && sumOfLanes(relative) > highest) {
      highest = sumOfLanes(relative);
      nearest = nodes[k];
    }
    relative.store(values + count * kLanes);
    nodes[count] = nodes[k];
    count += largest > -cutoff ? 1 : 0;
  }
  near.count = count;
  return nearest;
}

}  // namespace

Scorer::Scorer(const Design& design, const Matrix& weights, double noiseVariance)
    : noiseVariance_(noiseVariance),
      logConstant_(design.logLargestShare() -
                   static_cast<double>(weights.cols()) * std::log(2 * std::numbers::pi * noiseVariance) / 2),
      axes_(subspaceOf(weights)),
      nodes_(design.nodes(axes_.size() > 0 ? dotRows(weights, axes_) : weights)),
      offsets_(nodes_.rowwise().squaredNorm() / (-2 * noiseVariance)),
      gaps_(nodes_),
      wholePanel_(axes_.cols(), kLanes),
      panel_(nodes_.cols(), kLanes) {
  nodes_ /= noiseVariance;
  offsets_ += design.logWeights();
}

// Puts each row in its lane, reduced if it is wide. Gives ‖x‖² of the whole rows.
Lanes Scorer::loadPanel(const RowGroup& group) {
  Matrix& whole = axes_.size() > 0 ? wholePanel_ : panel_;
  const Index columns = whole.rows();
  const auto rows = group.rows;
  double* cells = whole.data();
  Lanes squares = Lanes::all(0);
  for (Index j = 0; j < columns; ++j, cells += kLanes) {
    const Lanes column{{rows[0][j], rows[1][j]},
                       {rows[2][j], rows[3][j]},
                       {rows[4][j], rows[5][j]},
                       {rows[6][j], rows[7][j]}};
    column.store(cells);
    squares = squares + column * column;
  }
  multiplyPanel(axes_, columns, whole.data(), panel_);
  return squares;
}

// Without the rows' own terms.
inline TwoLanes Scorer::scoreTwo(Index first, Index second) const {
  return addProducts({Lanes::all(offsets_[first]), Lanes::all(offsets_[second])}, rowData(nodes_, first),
                     rowData(nodes_, second), panel_.data(), panel_.rows());
}

// Scores the listed nodes, and gives each row's best.
Lanes Scorer::scoreAll(NearNodes& near) const {
  const int* nodes = near.nodes.data();
  double* values = near.values.data();
  const Index count = near.count;
  for (Index k = 0; k < count; k += 2) {
    const Index next = std::min(k + 1, count - 1);
    const TwoLanes scores = scoreTwo(nodes[k], nodes[next]);
    scores.first.store(values + k * kLanes);
    scores.second.store(values + next * kLanes);
  }
  Lanes best = Lanes::all(-kInfinity);
  for (Index k = 0; k < count; ++k) best = larger(best, Lanes::load(values + k * kLanes));
  return best;
}

Lanes Scorer::score(const RowGroup& group, double cutoff, int& guess, NearNodes& near) {
  near.nodes.resize(nodes_.rows());
  near.values.resize(nodes_.rows(), kLanes);
  const double twiceVariance = 2 * noiseVariance_;
  const Lanes wholeSquares = wholeSquares_ = loadPanel(group);
  const Lanes squares = axes_.size() > 0 ? squaredNorms(panel_) : wholeSquares;

  if (guess == kNoGuess) guess = gaps_.nearest(panel_.col(0).transpose());
  // The margin covers rounding, which for a far row is larger than the cutoff.
  const Lanes toGuess =
      squares * Lanes::all(1 + 1e-12) - Lanes::all(twiceVariance) * scoreTwo(guess, guess).first;
  const double furthest = std::max(largestLane(toGuess), 0.0);
  const double radius = std::sqrt(furthest) + std::sqrt(furthest + twiceVariance * cutoff);
  near.count = gaps_.within(radius, guess, near.nodes.data());

  const Lanes best = scoreAll(near);
  const Lanes wholeBest = best - wholeSquares / Lanes::all(twiceVariance);
  if (sumOfLanes(wholeBest * Lanes::all(0)) != 0) failOverflow();
  guess = keepThoseThatCount(near, best, cutoff);
  return wholeBest;
}

}  // namespace initlab
