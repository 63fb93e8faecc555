#include "core/gtm/query/locator.h"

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

bool haveSameDensity(const Gtm& a, const Gtm& b) {
  return a.noiseVariance == b.noiseVariance && a.basis == b.basis && a.basisVariance == b.basisVariance &&
         isSame(a.latent, b.latent) && isSame(a.centres, b.centres) && isSame(a.mixing, b.mixing) &&
         isSame(a.reduction, b.reduction) && isSame(a.reducedWeights, b.reducedWeights) &&
         isSame(a.weights, b.weights) && a.encoder.standardize == b.encoder.standardize &&
         isSame(a.encoder.scaling.mean, b.encoder.scaling.mean);
}

}  // namespace

Locator::Locator(Gtm model)
    : model_(std::move(model)), design_(designOf(model_)), scorer_(model_, *design_) {}

bool Locator::adopt(Gtm& model) {
  if (!haveSameDensity(model, model_)) return false;
  model_ = std::move(model);
  return true;
}

}  // namespace initlab
