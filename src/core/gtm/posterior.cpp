// R_k = e^(s_k) / Σ e^(s_j) and p(x) = Σ e^(s_j) / (K (2πσ²)^(d/2)), for scores s. Netlab's gtmpost and
// gtmprob exponentiate first, and underflow; here the best score is taken out beforehand.

#include "core/gtm/posterior.h"

#include <cmath>
#include <numbers>

#include "core/errors.h"
#include "core/simd.h"

namespace initlab {
namespace {

double logNormalizer(const Gtm& model) {
  double sum = std::log(static_cast<double>(model.latent.rows()));
  const double perColumn = std::log(2 * std::numbers::pi * model.noiseVariance) / 2;
  for (const double scale : model.scaling.scale) sum += perColumn + std::log(scale);
  return sum;
}

}  // namespace

Posterior::Posterior(const Gtm& model, const Matrix& design, Index blockRows)
    : scorer_(design, centredWeights(model), model.noiseVariance),
      columns_(model.weights.cols()),
      logNormalizer_(logNormalizer(model)),
      starts_(blockRows + 1),
      nodes_(blockRows * scorer_.capacity()),
      responsibilities_(nodes_.size()),
      logDensity_(blockRows) {}

void Posterior::compute(const double* rows, Index count) {
  for (Index row = 0; row < count; ++row) {
    const Index start = starts_[row];
    const auto found = scorer_.findNear(rows + row * columns_, &nodes_[start], &responsibilities_[start]);
    if (found.count == 0 || !std::isfinite(found.best)) failOverflow();
    starts_[row + 1] = start + found.count;
    logDensity_[row] = found.best - logNormalizer_;
  }
  // One long loop over the whole block keeps the pipeline full.
  simd::exponentiate(responsibilities_.data(), starts_[count]);
  for (Index row = 0; row < count; ++row) {
    double* terms = &responsibilities_[starts_[row]];
    const Index length = starts_[row + 1] - starts_[row];
    const double sum = simd::sum(terms, length);
    simd::scale(terms, 1 / sum, length);
    logDensity_[row] += std::log(sum);
  }
}

}  // namespace initlab
