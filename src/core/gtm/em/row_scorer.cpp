// The sieve takes a score as one product. Without a reduction that is (t, diagonal of P) · (y, −y²/2).
//
// With one, an exact score for a row with gaps costs q², but P is seldom far from I. If P ⪰ λI, then a
// spherical quadratic with the score's value and slope at t is an upper bound on it, and the sieve takes that
// in its place. Where whole axes are unknown there is no such bound. Then P is applied to every node, once
// for each pattern of gaps.

#include "core/gtm/em/row_scorer.h"

#include <cmath>
#include <numeric>

#include "core/math/distances.h"
#include "core/math/rows.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

// A bound with less curvature would rule out few nodes.
constexpr double kLeastUsefulEigenvalue = 0.3;

}  // namespace

RowScorer::RowScorer(const Gtm& model, const Design& design)
    : noiseVariance_(model.noise.variance),
      logLargestProportion_(design.logLargestProportion()),
      isReduced_(model.space.reduction.has_value()),
      nodes_(design.nodes(model.sheet.weights)),
      logWeights_(design.logWeights()),
      completeOffsets_(noiseVariance_ * logWeights_ - squaredLengths(nodes_) / 2),
      sieve_(isReduced_ ? Sieve(nodes_, completeOffsets_)
                        : Sieve(withHalfSquares(nodes_), noiseVariance_ * logWeights_)),
      evidence_(model.space, noiseVariance_),
      query_(2 * nodes_.cols()),
      expected_(nodes_.cols()),
      productRows_(nodes_.rows()),
      gappedOffsets_(nodes_.rows()) {}

double RowScorer::score(const SingleRow& row, double cutoff, RowPosterior& posterior) {
  const bool hasNewGaps = evidence_.setRow(row);
  gaps_ = row.gaps;
  hasGaps_ = !gaps_.empty();
  if (!isReduced_ || evidence_.leastEigenvalue() > kLeastUsefulEigenvalue) {
    listCandidates(cutoff, posterior);
    applyPrecisionToListed(posterior);
  } else {
    posterior.count = nodes_.rows();
    std::iota(posterior.nodes.data(), posterior.nodes.data() + posterior.count, 0);
    if (hasNewGaps) applyPrecisionToListed(posterior);
  }
  scoreListed(posterior);
  return evidence_.constant() + posterior.normalize(cutoff) + logLargestProportion_;
}

void RowScorer::listCandidates(double cutoff, RowPosterior& posterior) {
  const Index size = nodes_.cols();
  const double* target = evidence_.target().data();
  std::copy_n(target, size, query_.data());
  std::copy_n(evidence_.diagonal().data(), size, query_.data() + size);
  // σ² times a score is at most curvature × the sieve's value + constant.
  double curvature = 1;
  double constant = 0;
  if (isReduced_ && hasGaps_) {
    curvature = evidence_.leastEigenvalue();
    const Row residual = evidence_.residual(evidence_.target());
    for (Index j = 0; j < size; ++j) query_[j] += residual[j] / curvature;
    constant =
        ((1 - curvature) * simd::dot(target, target, size) - simd::dot(residual.data(), target, size)) / 2;
  }

  sieve_.estimate(query_.data());
  posterior.count = 1;
  posterior.nodes[0] = sieve_.top();
  applyPrecisionToListed(posterior);
  scoreListed(posterior);
  posterior.count = sieve_.list(((posterior.scores[0] - cutoff) * noiseVariance_ - constant) / curvature,
                                posterior.nodes.data());
}

void RowScorer::applyPrecisionToListed(const RowPosterior& posterior) {
  if (!hasGaps_) return;
  if (!isReduced_) {
    // P only zeroes the gaps, so their squares are given back.
    for (const int node : listOf(posterior.nodes).first(posterior.count)) {
      const double* y = rowData(nodes_, node);
      double squares = 0;
      for (const int j : gaps_) squares += y[j] * y[j];
      gappedOffsets_[node] = completeOffsets_[node] + squares / 2;
    }
    return;
  }
  evidence_.applyPrecision(nodes_, listOf(posterior.nodes).first(posterior.count), products_);
  for (int k = 0; k < posterior.count; ++k) {
    const int node = posterior.nodes[k];
    productRows_[node] = k;
    gappedOffsets_[node] = noiseVariance_ * logWeights_[node] -
                           simd::dot(rowData(products_, k), rowData(nodes_, node), nodes_.cols()) / 2;
  }
}

void RowScorer::scoreListed(RowPosterior& posterior) const {
  const double* target = evidence_.target().data();
  const double* offsets = (hasGaps_ ? gappedOffsets_ : completeOffsets_).data();
  const double perVariance = 1 / noiseVariance_;
  for (Index k = 0; k < posterior.count; ++k) {
    const int node = posterior.nodes[k];
    posterior.scores[k] =
        (offsets[node] + simd::dot(target, rowData(nodes_, node), nodes_.cols())) * perVariance;
  }
}

// Given its node y, the complete row has mean t + y − P y and covariance σ² (I − P).
double RowScorer::addExpected(const RowPosterior& posterior, Matrix& byNode) {
  const Index size = nodes_.cols();
  const double* target = evidence_.target().data();
  double squares = noiseVariance_ * (static_cast<double>(size) - evidence_.diagonal().sum());
  if (!isReduced_ || !hasGaps_) {
    for (Index k = 0; k < posterior.count; ++k) {
      const double responsibility = posterior.responsibilities[k];
      const double* y = rowData(nodes_, posterior.nodes[k]);
      double* sums = rowData(byNode, posterior.nodes[k]);
      simd::addScaled(sums, responsibility, target, size);
      for (const int j : gaps_) {
        sums[j] += responsibility * y[j];
        squares += responsibility * y[j] * y[j];
      }
    }
    return squares + simd::dot(target, target, size);
  }
  double* const expected = expected_.data();
  for (Index k = 0; k < posterior.count; ++k) {
    const int node = posterior.nodes[k];
    const double* y = rowData(nodes_, node);
    const double* product = rowData(products_, productRows_[node]);
    for (Index j = 0; j < size; ++j) expected[j] = target[j] + (y[j] - product[j]);
    squares += posterior.responsibilities[k] * simd::dot(expected, expected, size);
    simd::addScaled(rowData(byNode, node), posterior.responsibilities[k], expected, size);
  }
  return squares;
}

}  // namespace initlab
