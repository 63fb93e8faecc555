// Follows a predictor's scores for a few rows side by side, as their inputs change one at a time. Only the
// units that read an input are updated, so changing every input costs about one evaluation of the network.

#pragma once

#include <vector>

#include "core/math/float_lanes.h"
#include "core/network/layers.h"

namespace initlab {

class ScoreTracker {
 public:
  // Each entry has a lane for each row. Single precision serves Shapley values, whose sampling error is far
  // larger than its rounding.
  struct State {
    std::vector<FloatLanes> inputs;
    // Each hidden unit's score, before its ReLU.
    std::vector<FloatLanes> hidden;
    std::vector<FloatLanes> scores;
  };

  // `cuts` is as in `Predictor`.
  ScoreTracker(const Layers& layers, const Matrix& cuts);

  // The state of rows whose inputs are all 0.
  [[nodiscard]] const State& origin() const { return origin_; }
  void setInput(State& state, Index input, FloatLanes after) const;

 private:
  struct Weight {
    Index unit;
    float value;
  };
  struct Cut {
    Index unit;
    float weight;
    float bias;
  };

  void addToUnit(State& state, Index unit, FloatLanes change) const;

  // What reads each input.
  std::vector<std::vector<Weight>> weights_;
  std::vector<std::vector<Cut>> cuts_;
  // The last layer, with a column for each hidden unit.
  Eigen::MatrixXf outputWeights_;
  State origin_;
};

}  // namespace initlab
