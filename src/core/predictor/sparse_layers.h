// Evaluates a hidden layer of ReLUs and a linear last layer. A predictor's units each read only a few inputs,
// so the weights that are 0 are skipped.

#pragma once

#include <span>
#include <vector>

#include "core/math/rows.h"
#include "core/network/layers.h"

namespace initlab {

class SparseLayers {
 public:
  SparseLayers() = default;
  // `cuts` is as in `Predictor`.
  explicit SparseLayers(const Layers& layers, const Matrix& cuts = {});

  // One column for each output. A row's scores do not depend on the other rows.
  [[nodiscard]] Matrix scores(const Matrix& rows) const;

  // The network as a function of the `free` inputs alone, in that order, with the others as in `row`. Units
  // that are then constant become part of the last layer's biases.
  [[nodiscard]] SparseLayers withFixedInputs(const Row& row, RowList free) const;

 private:
  struct Weight {
    Index input;
    double value;
  };
  struct Cut {
    Index input;
    double weight;
    double bias;
  };
  struct Relu {
    double bias;
    // The unit's ranges in `weights_` and in `cuts_`.
    size_t firstWeight;
    size_t endOfWeights;
    size_t firstCut;
    size_t endOfCuts;
  };

  [[nodiscard]] std::span<const Weight> weightsOf(const Relu& unit) const;
  [[nodiscard]] std::span<const Cut> cutsOf(const Relu& unit) const;
  [[nodiscard]] std::span<const double> outputWeightsOf(size_t unit) const;

  std::vector<Relu> hidden_;
  std::vector<Weight> weights_;
  std::vector<Cut> cuts_;
  // The last layer: each hidden unit's weights in turn, and the biases.
  std::vector<double> outputWeights_;
  std::vector<double> outputBiases_;
};

}  // namespace initlab
