#include "core/predictor/fit/priors.h"

#include <algorithm>
#include <cmath>

namespace initlab {
namespace {

// Each kind's variance at first, in squared scores. A few updates do not quite forget it, so raising it fits
// a short table more closely. At 1.5 the loss is 2% higher, and at 30 it is 1% higher.
constexpr double kFirstVariance = 10;
// In an update, a variance's present value counts as this many weights. No kind then collapses at once, and
// a unit's weights have a Student's t prior, which lets a few be large. Raising it evens the units'
// penalties.
constexpr double kPriorInertia = 2;
// Single precision could not fit a number more closely.
constexpr double kLeastNoise = 1e-6;

}  // namespace

double weightsPerUnit(Index classes) {
  return std::sqrt(static_cast<double>(std::max<Index>(classes - 1, 1)));
}

Priors::Priors() { variances_.fill(kFirstVariance); }

Row Priors::penalties(const SparseNetwork& network) const {
  const auto linear = static_cast<double>(std::ranges::count(network.units, kLinearKind, &Unit::kind));
  const double hidden = static_cast<double>(network.size()) - linear - 1;
  Row result(network.size());
  for (Index at = 0; at < result.size(); ++at) {
    const Unit& unit = network.units[at];
    const double sharers = unit.isHidden() ? hidden : unit.kind == kLinearKind ? linear : 1;
    const double factor = at < std::ssize(factors_) ? factors_[at] : 1;
    result[at] = noise_ * sharers / (variances_[unit.kind] * factor);
  }
  return result;
}

// A variance is multiplied by its weights' squares, in its own units, over the number of them that the rows
// determine.
void Priors::updateVariances(const SparseNetwork& network, const Row& weightCounts,
                             double parametersPerWeight) {
  const Row squares = penalties(network).cwiseProduct(network.readout.colwise().squaredNorm()) / noise_;
  const auto ratioOf = [](double square, double count) {
    return (square + kPriorInertia) / (count + kPriorInertia);
  };
  std::array<double, kUnitKinds> kindSquares{};
  std::array<double, kUnitKinds> kindCounts{};
  for (Index at = 0; at < network.size(); ++at) {
    const Unit& unit = network.units[at];
    kindSquares[unit.kind] += squares[at];
    kindCounts[unit.kind] += weightCounts[at] * (unit.isHidden() ? parametersPerWeight : 1);
  }
  std::array<double, kUnitKinds> ratios{};
  for (int kind = kLinearKind; kind < kUnitKinds; ++kind) {
    ratios[kind] = ratioOf(kindSquares[kind], kindCounts[kind]);
    variances_[kind] *= ratios[kind];
  }

  // A linear model stays a plain ridge.
  if (!network.units.back().isHidden()) return;
  factors_.resize(network.size(), 1);
  for (Index at = 1; at < network.size(); ++at) {
    const double overKindVariance = squares[at] * factors_[at] / ratios[network.units[at].kind];
    factors_[at] = ratioOf(overKindVariance, weightCounts[at]);
  }
}

void Priors::update(const SparseNetwork& network, const Row& determined, const Examples& examples,
                    const Matrix& residuals, double loss) {
  const Row weightCounts = weightsPerUnit(examples.classes) * determined.cwiseMax(0);
  // A hidden unit's place was fitted as well as its weight, so for a number it counts as two parameters, much
  // as a knot does in Friedman's MARS (1991). Classes are fitted better without that.
  updateVariances(network, weightCounts, examples.classes == 0 ? 2 : 1);

  // Among duplicates, each weight uses up more than one row.
  const double designEffect = examples.designEffect(residuals);
  const double rowsUsed = designEffect * weightCounts.sum();
  if (examples.classes > 0) {
    noise_ = designEffect;
    risk_ = loss + rowsUsed;  // Akaike's criterion.
    return;
  }
  const auto rows = static_cast<double>(examples.rows());
  const double rowsLeft = std::max(rows - rowsUsed, designEffect);
  const double variance = std::max(2 * loss / rowsLeft, kLeastNoise);
  noise_ = designEffect * variance;
  risk_ = variance / 2 * rows * rows / rowsLeft;  // Generalised cross-validation.
}

}  // namespace initlab
