// −‖x − y‖²/2σ² = (x·y − ‖y‖²/2)/σ² − ‖x‖²/2σ². Only the first part depends on the node, and it still
// ranks the nodes for an x so far away that its distances all round to one number.
//
// Two exact savings apply. The nodes span at most M + 1 dimensions, so a wide row is projected onto those.
// And if x is at distance r from any node g, a node that counts is within √(r² + 2σ² cutoff) of x. By the
// triangle inequality it is then within ‖x − c‖ more than that of any point c among the rows. The others are
// never scored. No log-weight is above 0, so the bound still holds when r² takes in −2σ² times that of g.

#include "core/gtm/em/group_scorer.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/errors.h"
#include "core/gtm/noise.h"
#include "core/math/distances.h"
#include "core/math/linear_algebra.h"
#include "core/math/product.h"

namespace initlab {
namespace {

// Gives a factor that covers the rounding of a squared distance, which for a far row is larger than the
// cutoff. A sum of n terms errs by up to n units in the last place. The search radius comes from four sums
// over the coordinates, and two more operations on each.
double roundingMargin(Index coordinates) {
  return 1 + 4 * static_cast<double>(coordinates + 2) * std::numeric_limits<double>::epsilon();
}

Matrix subspaceOf(const Matrix& weights) {
  // Projecting costs as much as scoring M + 1 nodes, so it pays only if it at least halves the row.
  return weights.cols() >= 2 * weights.rows() ? orthonormalRows(weights) : Matrix();
}

}  // namespace

GroupScorer::GroupScorer(const Design& design, const Matrix& weights, double noiseVariance)
    : noiseVariance_(noiseVariance),
      logNormalizer_(design.logLargestProportion() -
                     static_cast<double>(weights.cols()) * logGaussianScale(noiseVariance)),
      axes_(subspaceOf(weights)),
      nodes_(design.nodes(projectsRows() ? dotRows(weights, axes_) : weights)),
      offsets_(nodes_.rowwise().squaredNorm() / (-2 * noiseVariance)),
      sieve_(nodes_, squaredLengths(nodes_) / -2),
      unprojectedPanel_(axes_.cols(), kLanes),
      panel_(nodes_.cols(), kLanes),
      centroid_(nodes_.cols()),
      query_(Row::Constant(nodes_.cols(), NAN)) {
  nodes_ /= noiseVariance;
  offsets_ += design.logWeights();
}

double GroupScorer::aimSieve() {
  const double groupRadius = findCentroid(panel_, centroid_);
  // Consecutive groups are neighbours, so the last query often lies among these rows too, and serves again.
  const double shift = std::sqrt(squaredDistance(centroid_.data(), query_.data(), query_.size()));
  if (shift < groupRadius) return groupRadius + shift;
  query_ = centroid_;
  sieve_.estimate(query_.data());
  return groupRadius;
}

Index GroupScorer::listCandidates(double cutoff, GroupScores& scores) {
  const double groupRadius = aimSieve();
  const int nearest = sieve_.top();

  const double twiceVariance = 2 * noiseVariance_;
  const PerLane squares = projectsRows() ? squaredLaneNorms(panel_) : scores.squaredNorms;
  const PerLane atNearest = scoreAgainstPanel(nodes_, offsets_, {&nearest, 1}, panel_, scores.relative);
  const double furthestSquared =
      std::max(largestCombination(roundingMargin(panel_.rows()), squares, -twiceVariance, atNearest), 0.0);
  const double radius = groupRadius + std::sqrt(furthestSquared + twiceVariance * cutoff);
  // The sieve's value for a node y is c·y − ‖y‖²/2, which is (‖c‖² − ‖c − y‖²)/2.
  return sieve_.list((query_.squaredNorm() - radius * radius) / 2, scores.nodes.data());
}

void GroupScorer::score(const RowGroup& group, double cutoff, GroupScores& scores) {
  scores.nodes.resize(nodes_.rows());
  scores.relative.resize(nodes_.rows(), kLanes);
  scores.squaredNorms = packPanel(group.rows, projectsRows() ? unprojectedPanel_ : panel_);
  if (projectsRows()) multiplyPanel(axes_, axes_.cols(), unprojectedPanel_, panel_);

  const std::span<int> candidates(scores.nodes.data(), listCandidates(cutoff, scores));
  const PerLane best = scoreAgainstPanel(nodes_, offsets_, candidates, panel_, scores.relative);
  if (!subtractQuotient(best, scores.squaredNorms, 2 * noiseVariance_, logNormalizer_, scores.logBestTerms))
    failOverflow();

  scores.count = keepScoresNearBest(best, cutoff, candidates, scores.relative);
}

}  // namespace initlab
