#include "core/predictor/score_tracker.h"

#include <algorithm>

namespace initlab {

ScoreTracker::ScoreTracker(const Layers& layers, const Matrix& cuts) {
  const Matrix& first = layers[0];
  const Matrix& last = layers[1];
  const Index inputs = first.cols() - 1;
  const Index units = first.rows();
  weights_.resize(inputs);
  cuts_.resize(inputs);
  outputWeights_ = last.leftCols(units).cast<float>();
  origin_.inputs.assign(inputs, FloatLanes::all(0));
  origin_.hidden.assign(units, FloatLanes::all(0));
  for (const double bias : last.col(units))
    origin_.scores.emplace_back(FloatLanes::all(static_cast<float>(bias)));

  Row hiddenAtOrigin = first.col(inputs);
  for (Index at = 0; at < cuts.rows(); ++at) {
    const Cut cut{static_cast<Index>(cuts(at, 0)), static_cast<float>(cuts(at, 2)),
                  static_cast<float>(cuts(at, 3))};
    cuts_[static_cast<size_t>(cuts(at, 1))].push_back(cut);
    hiddenAtOrigin[cut.unit] -= std::max(cut.bias, 0.0F);
  }
  for (Index unit = 0; unit < units; ++unit) {
    for (Index input = 0; input < inputs; ++input) {
      if (first(unit, input) != 0) weights_[input].push_back({unit, static_cast<float>(first(unit, input))});
    }
    addToUnit(origin_, unit, FloatLanes::all(static_cast<float>(hiddenAtOrigin[unit])));
  }
}

inline void ScoreTracker::addToUnit(State& state, Index unit, FloatLanes change) const {
  const FloatLanes before = state.hidden[unit];
  const FloatLanes after = before + change;
  const FloatLanes rise = after.atLeast(0) - before.atLeast(0);
  state.hidden[unit] = after;
  for (Index k = 0; k < outputWeights_.rows(); ++k) state.scores[k] += rise * outputWeights_(k, unit);
}

void ScoreTracker::setInput(State& state, Index input, FloatLanes after) const {
  const FloatLanes before = state.inputs[input];
  state.inputs[input] = after;
  for (const Weight& weight : weights_[input]) addToUnit(state, weight.unit, (after - before) * weight.value);
  for (const Cut& cut : cuts_[input]) {
    const FloatLanes cutBefore = (before * cut.weight + cut.bias).atLeast(0);
    const FloatLanes cutAfter = (after * cut.weight + cut.bias).atLeast(0);
    addToUnit(state, cut.unit, cutBefore - cutAfter);
  }
}

}  // namespace initlab
