// The sieve takes a score as one product. Without a reduction that is (t, diagonal of P) · (y, −y²/2).
//
// With one, an exact score for a row with gaps costs q², but P is seldom far from I. If P ⪰ λI, then a
// spherical quadratic with the score's value and slope at t is an upper bound on it, and the sieve takes that
// in its place. Where an axis is all but unknown the bound is weak, or there is none. Then P is applied
// to every node, once for each pattern of gaps, unless a weak bound serves and the pattern does not recur.
//
// A broad posterior leaves thousands of nodes after the sieve, and a model may ask for exact scores at only
// the likeliest, if P is nearly spherical. The others get the spherical quadratic that has P's mean
// eigenvalue p, and the score's value and slope at the sieve's top node c. That is the evidence of a target u
// = t − P c + p c, and precision p I.

#include "core/gtm/em/row_scorer.h"

#include <algorithm>
#include <numeric>

#include "core/math/distances.h"
#include "core/math/rows.h"
#include "core/math/select.h"
#include "core/math/simd.h"

namespace initlab {

RowScorer::RowScorer(const Gtm& model, const Design& design)
    : noiseVariance_(model.noise.variance),
      logLargestProportion_(design.logLargestProportion()),
      isReduced_(model.space.reduction.has_value()),
      exactNodes_(model.mixture.exactNodes.value_or(design.activeNodes().size())),
      nodes_(design.nodes(model.sheet.weights)),
      squaredLengths_(squaredLengths(nodes_)),
      logWeights_(design.logWeights()),
      completeOffsets_(noiseVariance_ * logWeights_ - squaredLengths_ / 2),
      sieve_(isReduced_ ? Sieve(nodes_, completeOffsets_)
                        : Sieve(withHalfSquares(nodes_), noiseVariance_ * logWeights_)),
      evidence_(model.space, noiseVariance_),
      query_(2 * nodes_.cols()),
      expected_(nodes_.cols()),
      productRows_(nodes_.rows()),
      gappedOffsets_(nodes_.rows()),
      sphericalProducts_(nodes_.rows()) {}

double RowScorer::score(const SingleRow& row, double cutoff, RowPosterior& posterior) {
  const bool hasNewGaps = evidence_.setRow(row);
  gaps_ = row.gaps;
  if (hasNewGaps) isAppliedToAll_ = false;
  const bool hasWeakBound = hasReducedGaps() && !evidence_.isNearlySpherical();
  if (hasWeakBound && (evidence_.leastEigenvalue() == 0 || !hasNewGaps)) {
    scoreEveryNode(posterior);
  } else {
    listCandidates(cutoff, posterior);
    if (hasReducedGaps() && !hasWeakBound && posterior.count > exactNodes_) {
      estimateScores(posterior);
      rescoreLikeliest(posterior);
    } else {
      applyPrecisionTo(posterior.listed());
      scoreExactly(posterior);
    }
  }
  const double best = posterior.keepNearBest(cutoff);
  return evidence_.constant() + (best + posterior.normalize()) + logLargestProportion_;
}

void RowScorer::scoreEveryNode(RowPosterior& posterior) {
  posterior.count = nodes_.rows();
  std::iota(posterior.nodes.data(), posterior.nodes.data() + posterior.count, 0);
  if (!isAppliedToAll_) applyPrecisionTo(posterior.listed());
  isAppliedToAll_ = true;
  scoreExactly(posterior);
}

void RowScorer::listCandidates(double cutoff, RowPosterior& posterior) {
  const Index size = nodes_.cols();
  const Row& target = evidence_.target();
  query_ << target, evidence_.diagonal();
  // σ² times a score is at most curvature × the sieve's value + constant.
  double curvature = 1;
  double constant = 0;
  if (hasReducedGaps()) {
    curvature = evidence_.leastEigenvalue();
    const Row residual = evidence_.residual(target);
    query_.head(size) += residual / curvature;
    constant = ((1 - curvature) * target.squaredNorm() - residual.dot(target)) / 2;
  }

  sieve_.estimate(query_.data());
  topNode_ = sieve_.top();
  applyPrecisionTo({&topNode_, 1});
  const double leastScore = exactScore(topNode_) - cutoff;
  posterior.count = sieve_.list((leastScore * noiseVariance_ - constant) / curvature, posterior.nodes.data());
}

void RowScorer::applyPrecisionTo(RowList nodes) {
  if (gaps_.empty()) return;
  if (!isReduced_) {
    // P only zeroes the gaps, so their squares are given back.
    for (const int node : nodes) {
      const double* y = rowData(nodes_, node);
      double squares = 0;
      for (const int j : gaps_) squares += y[j] * y[j];
      gappedOffsets_[node] = completeOffsets_[node] + squares / 2;
    }
    return;
  }
  evidence_.applyPrecision(nodes_, nodes, products_);
  for (int k = 0; k < std::ssize(nodes); ++k) {
    const int node = nodes[k];
    productRows_[node] = k;
    gappedOffsets_[node] = noiseVariance_ * logWeights_[node] -
                           simd::dot(rowData(products_, k), rowData(nodes_, node), nodes_.cols()) / 2;
  }
}

// The precision must have been applied to the node.
double RowScorer::exactScore(int node) const {
  const double offset = gaps_.empty() ? completeOffsets_[node] : gappedOffsets_[node];
  const double product = simd::dot(evidence_.target().data(), rowData(nodes_, node), nodes_.cols());
  return (offset + product) * (1 / noiseVariance_);
}

void RowScorer::scoreExactly(RowPosterior& posterior) const {
  for (Index k = 0; k < posterior.count; ++k) posterior.scores[k] = exactScore(posterior.nodes[k]);
}

void RowScorer::estimateScores(RowPosterior& posterior) {
  const Index size = nodes_.cols();
  const auto top = nodes_.row(topNode_);
  const auto topTimesPrecision = products_.row(productRows_[topNode_]).head(size);
  sphericalPrecision_ = evidence_.diagonal().mean();
  sphericalTarget_ = evidence_.target() - topTimesPrecision + sphericalPrecision_ * top;
  const double constant = (top.dot(topTimesPrecision) - sphericalPrecision_ * squaredLengths_[topNode_]) / 2;
  const double perVariance = 1 / noiseVariance_;
  for (Index k = 0; k < posterior.count; ++k) {
    const int node = posterior.nodes[k];
    productRows_[node] = kEstimated;
    sphericalProducts_[node] = simd::dot(sphericalTarget_.data(), rowData(nodes_, node), size);
    const double quadratic = sphericalProducts_[node] - sphericalPrecision_ * squaredLengths_[node] / 2;
    posterior.scores[k] = logWeights_[node] + (quadratic + constant) * perVariance;
  }
}

void RowScorer::rescoreLikeliest(RowPosterior& posterior) {
  ranked_.assign(posterior.scores.data(), posterior.scores.data() + posterior.count);
  const double least = selectRank(std::span(ranked_), posterior.count - exactNodes_);
  likeliest_.clear();
  for (Index k = 0; k < posterior.count; ++k) {
    if (posterior.scores[k] >= least) likeliest_.push_back(posterior.nodes[k]);
  }
  applyPrecisionTo(likeliest_);
  for (Index k = 0; k < posterior.count; ++k) {
    if (posterior.scores[k] >= least) posterior.scores[k] = exactScore(posterior.nodes[k]);
  }
}

// Given its node y, the complete row has mean t + y − P y and covariance σ² (I − P).
double RowScorer::addExpected(const RowPosterior& posterior, Matrix& byNode) {
  const double variance = noiseVariance_ * (static_cast<double>(nodes_.cols()) - evidence_.diagonal().sum());
  return variance +
         (hasReducedGaps() ? addExpectedIfFull(posterior, byNode) : addExpectedIfDiagonal(posterior, byNode));
}

// Here P only zeroes any gaps, so the mean is the row with the node's values in those.
double RowScorer::addExpectedIfDiagonal(const RowPosterior& posterior, Matrix& byNode) const {
  const Row& target = evidence_.target();
  double squares = target.squaredNorm();
  for (Index k = 0; k < posterior.count; ++k) {
    const double responsibility = posterior.responsibilities[k];
    const double* y = rowData(nodes_, posterior.nodes[k]);
    double* sums = rowData(byNode, posterior.nodes[k]);
    simd::addScaled(sums, responsibility, target.data(), target.size());
    for (const int j : gaps_) {
      sums[j] += responsibility * y[j];
      squares += responsibility * y[j] * y[j];
    }
  }
  return squares;
}

double RowScorer::addExpectedIfFull(const RowPosterior& posterior, Matrix& byNode) {
  const Index size = nodes_.cols();
  const double nodeShare = 1 - sphericalPrecision_;
  const double targetSquares = sphericalTarget_.squaredNorm();
  double squares = 0;
  for (Index k = 0; k < posterior.count; ++k) {
    const int node = posterior.nodes[k];
    const double responsibility = posterior.responsibilities[k];
    double* sums = rowData(byNode, node);
    if (productRows_[node] != kEstimated) {
      expected_ = evidence_.target() + (nodes_.row(node) - products_.row(productRows_[node]).head(size));
      simd::addScaled(sums, responsibility, expected_.data(), size);
      squares += responsibility * simd::dot(expected_.data(), expected_.data(), size);
    } else {
      // By the estimate, the mean is u + (1 − p) y.
      simd::addScaled(sums, responsibility, sphericalTarget_.data(), size);
      simd::addScaled(sums, responsibility * nodeShare, rowData(nodes_, node), size);
      squares +=
          responsibility *
          (targetSquares + nodeShare * (2 * sphericalProducts_[node] + nodeShare * squaredLengths_[node]));
    }
  }
  return squares;
}

}  // namespace initlab
