#include "core/gtm/query/locator.h"

#include <limits>
#include <utility>

#include "core/math/simd.h"

namespace initlab {
namespace {

template <class Array>
bool isSame(const Array& a, const Array& b) {
  return a.rows() == b.rows() && a.cols() == b.cols() && simd::areEqual(a.data(), b.data(), a.size());
}

bool isSame(const Reduction& a, const Reduction& b) {
  return a.variance == b.variance && isSame(a.axes, b.axes);
}

template <class T>
bool isSame(const std::optional<T>& a, const std::optional<T>& b) {
  return a && b ? isSame(*a, *b) : !a && !b;
}

bool isSame(const Sheet& a, const Sheet& b) {
  return a.basis == b.basis && a.basisVariance == b.basisVariance && a.grid == b.grid &&
         a.leastSteepness == b.leastSteepness && isSame(a.latent, b.latent) && isSame(a.centres, b.centres) &&
         isSame(a.weights, b.weights);
}

bool haveSameDensity(const Gtm& a, const Gtm& b) {
  return a.noise.variance == b.noise.variance && a.mixture.exactNodes == b.mixture.exactNodes &&
         isSame(a.sheet, b.sheet) && isSame(a.mixture.proportions, b.mixture.proportions) &&
         isSame(a.space.reduction, b.space.reduction);
}

}  // namespace

Locator::Locator(Gtm model)
    : model_(std::move(model)), design_(designOf(model_.sheet, model_.mixture)), scorer_(model_, *design_) {}

int Locator::firstNodeOf(const ScoredRow& row) const {
  const RowPosterior& posterior = row.posterior;
  if (model_.sheet.basis != Basis::kSpline || row.coverage.features == 0)
    return activeNodes()[posterior.likeliest()];
  const Row& logWeights = design_->logWeights();
  int nearest = 0;
  double highest = -std::numeric_limits<double>::infinity();
  for (Index k = 0; k < posterior.count; ++k) {
    const double closeness = posterior.scores[k] - logWeights[posterior.nodes[k]];
    if (closeness <= highest) continue;
    highest = closeness;
    nearest = posterior.nodes[k];
  }
  return activeNodes()[nearest];
}

bool Locator::adopt(Gtm& model) {
  if (!haveSameDensity(model, model_)) return false;
  model_ = std::move(model);
  return true;
}

}  // namespace initlab
