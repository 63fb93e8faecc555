#include "core/network/layers.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

namespace initlab {
namespace {

// A value that feeds two operations gets the sum of their gradients. An empty matrix stands for zero.
void accumulateGradient(Matrix& sum, Matrix term) {
  if (sum.size() == 0) {
    sum = std::move(term);
  } else {
    sum += term;
  }
}

}  // namespace

Parameters zerosLike(Parameters parameters) {
  for (size_t at = 0; at < parameters.size(); ++at) parameters[at].setZero();
  return parameters;
}

std::vector<Operation> operationsOf(const Net& net) {
  using enum Operation::Kind;
  std::vector<Operation> operations;
  size_t layers = 0;
  size_t norms = 0;
  const auto addDense = [&] {
    operations.push_back({kDense, layers});
    ++layers;
  };
  const auto addActivation = [&] { operations.push_back({kActivate}); };
  const auto addNorm = [&] {
    if (net.norm == Norm::kNone) return;
    operations.push_back({kStandardize, norms});
    operations.push_back({kAffine, norms});
    ++norms;
  };

  for (size_t hidden = 0; hidden < net.hiddenCount(); ++hidden) {
    addDense();
    addNorm();
    addActivation();
  }
  for (size_t block = 0; block < net.blocks.count; ++block) {
    const size_t blockInput = operations.size();
    addNorm();
    addDense();
    addActivation();
    addDense();
    if (net.blocks.skip) operations.push_back({kAddSkip, blockInput});
  }
  if (net.blocks.count > 0) addNorm();
  addDense();
  return operations;
}

Matrix applyOperation(const Net& net, Operation operation, const NetValues& values, NetMode mode) {
  const auto [kind, index] = operation;
  const Matrix& input = values.back();
  switch (kind) {
    case Operation::kDense:
      return denseForward(net.parameters.layers[index], input);
    case Operation::kStandardize:
      if (net.norm == Norm::kBatch && mode == NetMode::kInference) {
        return standardizeWith(net.runningStatistics[index], input);
      }
      return standardizeForward(net.norm, input);
    case Operation::kAffine:
      return affineForward(net.parameters.norms[index], input);
    case Operation::kActivate:
      return activate(net.activation, input);
    case Operation::kAddSkip:
      break;
  }
  return input + values[index];
}

NetValues forward(const Net& net, Matrix inputs, NetMode mode) {
  NetValues values;
  values.push_back(std::move(inputs));
  for (const Operation operation : operationsOf(net)) {
    values.push_back(applyOperation(net, operation, values, mode));
  }
  return values;
}

Matrix inferScores(const Net& net, Matrix inputs) {
  return forward(net, std::move(inputs), NetMode::kInference).back();
}

NetValues backward(const Net& net, const NetValues& values, Matrix scoreGradient) {
  const std::vector<Operation> operations = operationsOf(net);
  NetValues valueGradients(values.size());
  valueGradients.back() = std::move(scoreGradient);

  for (auto k = std::ssize(operations) - 1; k >= 0; --k) {
    const auto [kind, index] = operations[k];
    const Matrix& input = values[k];
    const Matrix& output = values[k + 1];
    const Matrix& outputGradient = valueGradients[k + 1];
    Matrix inputGradient;
    switch (kind) {
      case Operation::kDense:
        // The table is not learnt, so it needs no gradient.
        if (k > 0) inputGradient = denseBackward(net.parameters.layers[index], outputGradient);
        break;
      case Operation::kStandardize:
        inputGradient = standardizeBackward(net.norm, input, outputGradient);
        break;
      case Operation::kAffine:
        inputGradient = affineBackward(net.parameters.norms[index], outputGradient);
        break;
      case Operation::kActivate:
        inputGradient = outputGradient.cwiseProduct(activationSlopes(net.activation, input, output));
        break;
      case Operation::kAddSkip:
        // A sum hands its gradient to both terms, so the skip carries it past the block unchanged.
        accumulateGradient(valueGradients[index], outputGradient);
        inputGradient = outputGradient;
        break;
    }
    accumulateGradient(valueGradients[k], std::move(inputGradient));
  }
  return valueGradients;
}

void addParameterGradients(Parameters& gradients, const Net& net, const NetValues& values,
                           const NetValues& valueGradients) {
  const std::vector<Operation> operations = operationsOf(net);
  for (size_t k = 0; k < operations.size(); ++k) {
    const auto [kind, index] = operations[k];
    const Matrix& input = values[k];
    const Matrix& outputGradient = valueGradients[k + 1];
    if (kind == Operation::kDense) addDenseGradient(gradients.layers[index], input, outputGradient);
    if (kind == Operation::kAffine) addAffineGradient(gradients.norms[index], input, outputGradient);
  }
}

Matrix passAt(const Matrix& x, Index first) {
  return x.middleRows(first, std::min(kPassRows, x.rows() - first));
}

Count valuesPerRow(const Net& net) {
  Count values = 0;
  Index width = 0;
  for (const auto [kind, index] : operationsOf(net)) {
    if (kind == Operation::kDense) width = net.parameters.layers[index].rows();
    values += width;
  }
  return values;
}

double largestMagnitude(const Matrix& values) {
  double largest = 0;
  for (const double value : std::span(values.data(), values.size())) {
    if (std::isnan(value)) return std::numeric_limits<double>::infinity();
    largest = std::max(largest, std::abs(value));
  }
  return largest;
}

}  // namespace initlab
