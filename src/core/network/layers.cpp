#include "core/network/layers.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/math/product.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

double sigmoid(double score) { return 1 / (1 + std::exp(-score)); }

// Each keeps a NaN, so that an overflow shows in the loss.
double activate(Activation activation, double score) {
  switch (activation) {
    case Activation::kTanh:
      return std::tanh(score);
    case Activation::kRelu:
      return score < 0 ? 0 : score;
    case Activation::kSigmoid:
      return sigmoid(score);
    case Activation::kLinear:
      break;
  }
  return score;
}

}  // namespace

double crossEntropy(const double* scores, Index units, int label, double* gradient) {
  if (units == 1) {
    const double sign = label == 1 ? -1 : 1;
    const double against = sign * scores[0];
    gradient[0] = sign * sigmoid(against);
    return std::max(against, 0.0) + std::log1p(std::exp(-std::abs(against)));
  }
  const double highest = *std::max_element(scores, scores + units);
  double total = 0;
  for (Index unit = 0; unit < units; ++unit) total += gradient[unit] = std::exp(scores[unit] - highest);
  for (Index unit = 0; unit < units; ++unit) gradient[unit] /= total;
  gradient[label] -= 1;
  return std::log(total) + (highest - scores[label]);
}

Matrix layerOutputs(const Matrix& layer, Activation activation, const Matrix& inputs) {
  const Index width = inputs.cols();
  Matrix transposed(width, layer.rows());
  for (Index unit = 0; unit < layer.rows(); ++unit) {
    for (Index j = 0; j < width; ++j) transposed(j, unit) = layer(unit, j);
  }
  Matrix outputs = multiply(inputs, transposed);
  for (Index i = 0; i < outputs.rows(); ++i) {
    for (Index unit = 0; unit < layer.rows(); ++unit) {
      outputs(i, unit) = activate(activation, outputs(i, unit) + layer(unit, width));
    }
  }
  return outputs;
}

Matrix finalScores(const Layers& layers, Activation activation, Matrix inputs) {
  for (const Matrix& layer : layers) {
    inputs = layerOutputs(layer, &layer == &layers.back() ? Activation::kLinear : activation, inputs);
  }
  return inputs;
}

double slopeAt(Activation activation, double output) {
  switch (activation) {
    case Activation::kTanh:
      return 1 - output * output;
    case Activation::kRelu:
      return output > 0 ? 1 : 0;
    case Activation::kSigmoid:
      return output * (1 - output);
    case Activation::kLinear:
      break;
  }
  return 1;
}

Pass propagate(const Layers& layers, Activation activation, const Matrix& inputs, const int* labels) {
  const size_t last = layers.size() - 1;
  Pass pass{Layers(layers.size()), Layers(layers.size())};
  for (size_t at = 0; at <= last; ++at) {
    pass.outputs[at] = layerOutputs(layers[at], at == last ? Activation::kLinear : activation,
                                    at == 0 ? inputs : pass.outputs[at - 1]);
  }

  const Matrix& scores = pass.outputs[last];
  pass.gradients[last].resize(scores.rows(), scores.cols());
  for (Index i = 0; i < scores.rows(); ++i) {
    pass.loss += crossEntropy(rowData(scores, i), scores.cols(), labels[i], rowData(pass.gradients[last], i));
  }

  for (size_t at = last; at > 0; --at) {
    const Matrix& outputs = pass.outputs[at - 1];
    Matrix& gradients = pass.gradients[at - 1];
    gradients = multiply(pass.gradients[at], layers[at].leftCols(outputs.cols()));
    for (Index i = 0; i < outputs.size(); ++i) gradients.data()[i] *= slopeAt(activation, outputs.data()[i]);
  }
  return pass;
}

void descend(Layers& layers, const Matrix& inputs, const Pass& pass, double step) {
  for (size_t at = 0; at < layers.size(); ++at) {
    const Matrix& gradients = pass.gradients[at];
    const Matrix ofWeights = multiplyTransposed(gradients, at == 0 ? inputs : pass.outputs[at - 1]);
    for (Index unit = 0; unit < ofWeights.rows(); ++unit) {
      double ofBias = 0;
      for (Index i = 0; i < gradients.rows(); ++i) ofBias += gradients(i, unit);
      simd::addScaled(rowData(layers[at], unit), -step, rowData(ofWeights, unit), ofWeights.cols());
      layers[at](unit, ofWeights.cols()) -= step * ofBias;
    }
  }
}

double largestMagnitude(const Matrix& values) {
  double largest = 0;
  for (Index i = 0; i < values.size(); ++i) {
    if (std::isnan(values.data()[i])) return std::numeric_limits<double>::infinity();
    largest = std::max(largest, std::abs(values.data()[i]));
  }
  return largest;
}

Matrix blockAt(const Matrix& x, Index first) {
  Matrix block(std::min(kPassRows, x.rows() - first), x.cols());
  std::copy_n(rowData(x, first), block.size(), block.data());
  return block;
}

}  // namespace initlab
