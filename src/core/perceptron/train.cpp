// Rosenblatt's rule: where y·s ≤ 0, add rate·y·(x, 1) to the weights. With more than two classes, add
// rate·(x, 1) to the true class's row and subtract it from its best rival's.

#include "core/perceptron/train.h"

#include <cmath>
#include <limits>
#include <utility>

#include "core/errors.h"
#include "core/math/simd.h"
#include "core/perceptron/score_row.h"
#include "core/table/classifier_inputs.h"
#include "core/table/fit_encoder.h"

namespace initlab {
namespace {

[[noreturn]] void failRate() {
  fail(ErrorCode::kOutOfRange,
       "training overflowed the weights; use a smaller rate, or standardize the table");
}

Matrix latestWeights(const Perceptron& model) {
  return model.training && model.training->current ? *model.training->current : model.weights;
}

TrainingState resumedState(const Perceptron& model, Index rows, Keep keep) {
  TrainingState state = model.training.value_or(TrainingState{});
  if (state.rows != rows) {
    // An unfinished epoch of another table cannot go on.
    state.rows = rows;
    state.epoch += state.position > 0 ? 1 : 0;
    state.position = 0;
    state.mistakes = 0;
    state.converged = false;
  }
  if (state.keep != keep) {
    state.keep = keep;
    state.kept.reset();
    // The weights to beat are those that the model shows, which may be an average.
    if (keep == Keep::kBest) state.kept = model.weights;
    state.summed = 0;
    state.held = 0;
  }
  state.current.reset();
  return state;
}

}  // namespace

void readyForTraining(Perceptron& model, Matrix& x) {
  if (model.encoder.features() == 0) {
    EncoderOptions unscaled;
    unscaled.standardize = false;
    FittedEncoder fitted = fitEncoder(x, unscaled);
    model.encoder = std::move(fitted.encoder);
    model.encoder.schema.clear();
    if (!fitted.hasGaps) return;
  }
  x = classifierInputs(model.encoder, std::move(x));
}

PerceptronTrainer::PerceptronTrainer(Perceptron model, const Matrix& x, Labels labels,
                                     const PerceptronRule& rule)
    : x_(x),
      labels_(std::move(labels)),
      rule_(rule),
      weights_(latestWeights(model)),
      state_(resumedState(model, x.rows(), rule.keep)),
      kept_(x, labels_, weights_, state_),
      change_(x.cols() + 1) {
  run_.model = std::move(model);
  // A converged model stays as it is, unless the rows have changed under it.
  for (Index row = 0; row < x.rows() && state_.converged; ++row) state_.converged = !mistakenFor(row);
}

StopReason PerceptronTrainer::stopReason() const {
  if (state_.converged) return StopReason::kConverged;
  const bool atLimit = run_.epochs >= rule_.maxEpochs || run_.updates >= rule_.maxUpdates;
  return atLimit ? StopReason::kLimit : StopReason::kStopped;
}

[[gnu::always_inline]] inline std::optional<Index> PerceptronTrainer::mistakenFor(Index row) const {
  const double* features = rowData(x_, row);
  const int label = labels_[row];
  Index rival = 0;
  double margin = 0;
  if (weights_.rows() == 1) {
    margin = (2 * label - 1) * scoreRow(weights_, 0, features);
  } else {
    double highest = -std::numeric_limits<double>::infinity();
    for (Index unit = 0; unit < weights_.rows(); ++unit) {
      if (unit == label) continue;
      const double value = scoreRow(weights_, unit, features);
      if (value > highest) {
        highest = value;
        rival = unit;
      }
    }
    margin = scoreRow(weights_, label, features) - highest;
  }
  if (!std::isfinite(margin)) failRate();
  return margin > 0 ? std::nullopt : std::optional(rival);
}

void PerceptronTrainer::update(Index row, Index rival) {
  const Index features = x_.cols();
  const double* direction = rowData(x_, row);
  double bias = 1;
  if (run_.model.encoder.standardize) {
    const auto& [mean, scale] = run_.model.encoder.scaling;
    // The rule's step is (x − mean) / scale for the weights of the scaled features. It is rewritten in the
    // user's units, so that training sees the very scores that `score` gives.
    change_.head(features) = (x_.row(row) - mean).cwiseQuotient(scale).cwiseQuotient(scale);
    direction = change_.data();
    bias -= simd::dot(direction, mean.data(), features);
  }
  const auto add = [&](Index unit, double rate) {
    simd::addScaled(rowData(weights_, unit), rate, direction, features);
    weights_(unit, features) += rate * bias;
  };

  kept_.beforeUpdate();
  if (weights_.rows() == 1) {
    add(0, (2 * labels_[row] - 1) * rule_.rate);
  } else {
    add(labels_[row], rule_.rate);
    add(rival, -rule_.rate);
  }
  ++state_.mistakes;
  ++state_.updates;
  ++run_.updates;
  run_.lastRow = row;
  kept_.afterUpdate();
}

std::optional<PerceptronProgress> PerceptronTrainer::step() {
  if (stopReason() != StopReason::kStopped) return std::nullopt;
  Indices order;
  if (rule_.shuffle) order = Random(deriveSeed(run_.model.seed, state_.epoch)).permutation(x_.rows());

  const Index middle = x_.rows() / 2;
  auto position = static_cast<Index>(state_.position);
  for (; position < x_.rows() && run_.updates < rule_.maxUpdates; ++position) {
    const Index row = rule_.shuffle ? order[position] : position;
    if (const auto rival = mistakenFor(row)) update(row, *rival);
    ++state_.held;
    if (position == middle) kept_.afterHalfEpoch();
  }
  state_.position = position;
  if (position < x_.rows()) return std::nullopt;

  kept_.afterHalfEpoch();
  run_.mistakes.push_back(state_.mistakes);
  state_.converged = state_.mistakes == 0;
  state_.position = 0;
  state_.mistakes = 0;
  ++state_.epoch;
  ++run_.epochs;
  return PerceptronProgress{run_.epochs, run_.mistakes.back()};
}

PerceptronTraining PerceptronTrainer::result() const {
  if (!weights_.allFinite()) failRate();
  PerceptronTraining run = run_;
  run.stopReason = stopReason();
  run.model.weights = kept_.result();
  TrainingState& state = run.model.training.emplace(state_);
  if (rule_.keep != Keep::kLast) state.current = weights_;
  return run;
}

}  // namespace initlab
