#include "core/gtm/query/locator.h"

#include <array>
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
    : model_(std::move(model)), design_(designOf(model_)), posterior_(live().size()) {}

bool Locator::adopt(Gtm& model) {
  if (!haveSameDensity(model, model_)) return false;
  model_ = std::move(model);
  return true;
}

void Locator::forEachRow(const Observations& table, double cutoff,
                         const std::function<void(const LocatedRow&)>& use) {
  for (Index g = 0; g < table.groups().count(); ++g) {
    if (!scorer_) scorer_.emplace(*design_, centredWeights(model_), model_.noiseVariance);
    const RowGroup group = table.groups()[g];
    std::array<double, kLanes> best{};
    int guess = kNoGuess;
    scorer_->score(group, cutoff, guess, near_).store(best.data());
    for (Index lane = 0; lane < group.size; ++lane) {
      Index count = 0;
      for (Index k = 0; k < near_.count; ++k) {
        posterior_.nodes[count] = near_.nodes[k];
        count += (posterior_.scores[count] = near_.values(k, lane)) > -cutoff ? 1 : 0;
      }
      posterior_.count = count;
      const Index row = group.indices[lane];
      const double logDensity =
          best[lane] + posterior_.normalize(cutoff) + scorer_->logConstant() + table.logOffset(row);
      use({row, posterior_, logDensity, table.wholeCoverage(), group.rows[lane], nullptr});
    }
  }

  for (Index i = 0; i < table.loneCount(); ++i) {
    if (!rowScorer_) rowScorer_.emplace(model_, *design_);
    const LoneRow row = table.lone(i);
    const double logDensity = rowScorer_->score(row, cutoff, posterior_) + table.logOffset(row.index);
    const Evidence& evidence = rowScorer_->evidence();
    use({row.index, posterior_, logDensity, row.coverage, evidence.target().data(), &evidence});
  }
}

}  // namespace initlab
