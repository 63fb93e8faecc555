#include "core/network/optimizer.h"

#include <cmath>
#include <span>

#include "core/network/width_scaling.h"

namespace initlab {
namespace {

// The default that the manual states, which suits a shallow network on standardised inputs.
constexpr double kSgdRate = 0.1;
// The defaults of Kingma and Ba, "Adam: a method for stochastic optimization" (2015).
constexpr double kAdamRate = 0.001;
constexpr double kBeta1 = 0.9;
constexpr double kBeta2 = 0.999;
constexpr double kAdamEpsilon = 1e-8;

// w ← w − rate × g. `rates` has one for each column.
void sgdUpdate(Matrix& weights, const Matrix& gradient, const Row& rates) {
  for (Index i = 0; i < weights.rows(); ++i) weights.row(i) -= rates.cwiseProduct(gradient.row(i));
}

// w ← w − rate × m̂ / (√v̂ + ε). It goes a unit at a time, so that the moments are still in the cache when the
// weights need them.
void adamUpdate(Matrix& weights, const Matrix& summedGradient, double batchSize, const Row& rates, Count step,
                Matrix& firstMoment, Matrix& secondMoment) {
  // The moments start at zero, so the early ones are too small. These two factors make up for that.
  const double firstCorrection = 1 / (1 - std::pow(kBeta1, step));
  const double secondCorrection = 1 / (1 - std::pow(kBeta2, step));
  for (Index i = 0; i < weights.rows(); ++i) {
    const auto g = (1 / batchSize) * summedGradient.row(i).array();
    auto m = firstMoment.row(i).array();
    auto v = secondMoment.row(i).array();
    m = kBeta1 * m + (1 - kBeta1) * g;
    v = kBeta2 * v + (1 - kBeta2) * g.square();
    weights.row(i).array() -=
        rates.array() * (firstCorrection * m) / ((secondCorrection * v).sqrt() + kAdamEpsilon);
  }
}

// A dead unit's moments decay for ever, and arithmetic on subnormal numbers is many times slower. So moments
// too small to move a weight are set to 0. Between two clearings, a decay of 0.9 takes the others down by
// only 1e-46, which leaves them normal.
constexpr Count kStepsBetweenClearings = 1000;
constexpr double kNegligibleMoment = 1e-200;

void clearNegligible(std::optional<Parameters>& moments) {
  if (!moments) return;
  for (size_t at = 0; at < moments->size(); ++at) {
    Matrix& values = (*moments)[at];
    for (double& value : std::span(values.data(), values.size())) {
      if (std::abs(value) < kNegligibleMoment) value = 0;
    }
  }
}

// Under µP, a step should change each unit's score by as much in a wide network as in a narrow one. A score
// sums its inputs, so a weight's rate falls with their number. A unit's gradient falls with the number of
// units, which SGD's rate must undo and Adam's normalisation already does.
std::vector<Row> rateFactorsOf(const Parameters& parameters, OptimizerName name,
                               std::optional<Count> baseWidth) {
  const bool isSgd = name == OptimizerName::kSgd;
  std::vector<Row> factors;
  for (size_t at = 0; at < parameters.layers.size(); ++at) {
    const Matrix& layer = parameters.layers[at];
    const WidthRatios ratios = widthRatios(parameters.layers, at, baseWidth);
    Row columns = Row::Constant(layer.cols(), isSgd ? ratios.units : 1);
    columns.head(inputCount(layer)) /= ratios.inputs;
    factors.push_back(columns);
  }
  for (const Matrix& norm : parameters.norms) {
    factors.emplace_back(Row::Constant(norm.cols(), isSgd ? widthRatio(norm.cols(), baseWidth) : 1));
  }
  return factors;
}

// Moments start at zero, when they are first needed.
Parameters& orZeros(std::optional<Parameters>& moments, const Parameters& parameters) {
  if (!moments) moments = zerosLike(parameters);
  return *moments;
}

}  // namespace

Optimizer::Optimizer(const OptimizerSettings& settings, const Parameters& parameters,
                     std::optional<Count> baseWidth)
    : settings_(settings), rateFactors_(rateFactorsOf(parameters, settings.optimizer, baseWidth)) {}

double Optimizer::rateAt(Count step) const {
  const double rate =
      settings_.rate.value_or(settings_.optimizer == OptimizerName::kAdam ? kAdamRate : kSgdRate);
  if (step >= settings_.warmup) return rate;
  return rate * static_cast<double>(step) / static_cast<double>(settings_.warmup);
}

void Optimizer::step(Parameters& parameters, const Parameters& gradients, Index rows,
                     OptimizerState& state) const {
  if (state.name != settings_.optimizer) state = OptimizerState{.name = settings_.optimizer};
  if (settings_.momentum == 0) state.velocity.reset();
  ++state.steps;
  const double rate = rateAt(state.steps);
  const auto batchSize = static_cast<double>(rows);

  for (size_t at = 0; at < parameters.size(); ++at) {
    const Row& factors = rateFactors_[at];
    if (state.name == OptimizerName::kAdam) {
      adamUpdate(parameters[at], gradients[at], batchSize, rate * factors, state.steps,
                 orZeros(state.firstMoment, parameters)[at], orZeros(state.secondMoment, parameters)[at]);
    } else if (settings_.momentum > 0) {
      Matrix& velocity = orZeros(state.velocity, parameters)[at];
      velocity = settings_.momentum * velocity + (1 / batchSize) * gradients[at];
      sgdUpdate(parameters[at], velocity, rate * factors);
    } else {
      sgdUpdate(parameters[at], gradients[at], rate / batchSize * factors);
    }
  }

  if (state.steps % kStepsBetweenClearings == 0) {
    for (auto* moments : {&state.velocity, &state.firstMoment, &state.secondMoment})
      clearNegligible(*moments);
  }
}

}  // namespace initlab
