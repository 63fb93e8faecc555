#pragma once

#include <vector>

#include "core/eigen.h"

// The arithmetic of a network, on a block of rows at a time. A layer has one row per unit, bias last.

namespace initlab {

enum class Activation { kTanh, kRelu, kSigmoid, kLinear };

using Layers = std::vector<Matrix>;

// No more rows than this pass through at once, so that memory does not grow with the table.
constexpr Index kPassRows = 256;

// One column per unit.
Matrix layerOutputs(const Matrix& layer, Activation activation, const Matrix& inputs);

// The last layer's outputs, to which no activation is applied.
Matrix finalScores(const Layers& layers, Activation activation, Matrix inputs);

// The activation's derivative at the score that gave this output.
double slopeAt(Activation activation, double output);

// Gives one row's cross-entropy, and writes its gradient: the probabilities less the truth.
double crossEntropy(const double* scores, Index units, int label, double* gradient);

// A block's way forward and back. Each list has one matrix per layer, with one column per unit.
struct Pass {
  Layers outputs;
  Layers gradients;  // Of each row's loss, with respect to each unit's score.
  double loss = 0;   // The cross-entropy, summed over the rows.
};

Pass propagate(const Layers& layers, Activation activation, const Matrix& inputs, const int* labels);

// Subtracts `step` times the gradient of the pass's loss from the weights.
void descend(Layers& layers, const Matrix& inputs, const Pass& pass, double step);

// Infinite if any value is infinite or NaN.
double largestMagnitude(const Matrix& values);

// The rows of x from `first`, as many as one pass takes.
Matrix blockAt(const Matrix& x, Index first);

}  // namespace initlab
