// A network as a list of operations, with its forward and backward pass.
//
//   hidden layer:  h ← activation(norm(W h + b))
//   block:         h ← h + W₂ activation(W₁ norm(h) + b₁) + b₂
//   output:        scores = W h + b, after one more norm if there are blocks
//
// The norms and the blocks' skips are optional.

#pragma once

#include <vector>

#include "core/eigen.h"
#include "core/network/activation.h"
#include "core/network/dense.h"
#include "core/network/loss.h"
#include "core/network/normalization.h"

namespace initlab {

// The numbers that training changes. Their gradients, and an optimiser's moments, have the same shapes.
struct Parameters {
  Layers layers;              // The hidden layers, two for each block, and the output layer.
  std::vector<Matrix> norms;  // The gains and biases of each norm, in the order that they are met.

  // These treat both lists as one, with the layers first.
  [[nodiscard]] size_t size() const { return layers.size() + norms.size(); }
  Matrix& operator[](size_t at) { return at < layers.size() ? layers[at] : norms[at - layers.size()]; }
  const Matrix& operator[](size_t at) const {
    return at < layers.size() ? layers[at] : norms[at - layers.size()];
  }
};

Parameters zerosLike(Parameters parameters);

struct ResidualBlocks {
  size_t count = 0;
  bool skip = true;
};

// A function from rows of features to scores.
struct Net {
  Activation activation = Activation::kTanh;
  ResidualBlocks blocks;
  Norm norm = Norm::kNone;
  Parameters parameters;
  std::vector<Matrix> runningStatistics;  // One for each batch norm.

  [[nodiscard]] size_t hiddenCount() const { return parameters.layers.size() - 2 * blocks.count - 1; }
  // Whether that layer is the second of a block.
  [[nodiscard]] bool endsBlock(size_t layer) const {
    return layer > hiddenCount() && (layer - hiddenCount()) % 2 == 1;
  }
};

struct Operation {
  enum Kind { kDense, kStandardize, kAffine, kActivate, kAddSkip };
  Kind kind;
  // For kDense, which layer. For kStandardize and kAffine, which norm. For kAddSkip, which value is added.
  size_t index = 0;
};

std::vector<Operation> operationsOf(const Net& net);

// Only batch normalisation tells these apart.
enum class NetMode { kTraining, kInference };

// One matrix for the inputs, and then one for each operation: operation k turns value k into value k + 1.
using NetValues = std::vector<Matrix>;

// The operation's output, given all the values before it.
Matrix applyOperation(const Net& net, Operation operation, const NetValues& values, NetMode mode);

// The forward pass, whose last value is the scores.
NetValues forward(const Net& net, Matrix inputs, NetMode mode);

// Only the scores, in inference mode.
Matrix inferScores(const Net& net, Matrix inputs);

// Backpropagates the scores' gradient through a forward pass in training mode. Gives the gradient of each
// value but the inputs.
NetValues backward(const Net& net, const NetValues& values, Matrix scoreGradient);

// Adds the gradient of each parameter, from the values of a forward pass and what `backward` gave for them.
void addParameterGradients(Parameters& gradients, const Net& net, const NetValues& values,
                           const NetValues& valueGradients);

// Where rows do not depend on each other, only this many pass at once, so that memory does not grow with the
// table.
constexpr Index kPassRows = 256;

// The rows of x from `first`, as many as one pass takes.
Matrix passAt(const Matrix& x, Index first);

// How many numbers a forward pass holds for each row, not counting the inputs.
Count valuesPerRow(const Net& net);

// The largest absolute value. It is infinite if any value is infinite or NaN.
double largestMagnitude(const Matrix& values);

}  // namespace initlab
