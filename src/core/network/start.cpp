// The variances are those of LeCun, Bottou, Orr and Müller (1998), Glorot and Bengio (2010), and He, Zhang,
// Ren and Sun (2015). The orthogonal start is that of Saxe, McClelland and Ganguli (2014), and LSUV that of
// Mishkin and Matas, "All you need is a good init" (2016).

#include "core/network/start.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/errors.h"
#include "core/math/linear_algebra.h"
#include "core/network/width_scaling.h"

namespace initlab {
namespace {

// The limit that the manual states. With their gradients and Adam's moments, so many take 320 MB.
constexpr Count kMaxWeights = 10'000'000;

// The hidden layers, the blocks' and the output layer, all zero.
Layers zeroLayers(const NetworkOptions& options, Index features, Index classes) {
  std::vector<Count> widths{features};
  for (const Count units : options.hidden) widths.push_back(units);
  for (size_t at = 0; at < 2 * options.blocks.count; ++at) widths.push_back(options.hidden.back());
  widths.push_back(classes == 2 ? 1 : classes);

  Count weights = 0;
  for (size_t at = 1; at < widths.size(); ++at) weights += widths[at] * (widths[at - 1] + 1);
  if (weights > kMaxWeights) {
    fail(ErrorCode::kTooLarge, options.blocks.count > 0 ? "with hidden and blocks, " : "",
         "the network would have ", weights, " weights; the limit is ", withCommas(kMaxWeights));
  }
  Layers layers(widths.size() - 1);
  for (size_t at = 0; at < layers.size(); ++at) {
    layers[at] = Matrix::Zero(static_cast<Index>(widths[at + 1]), static_cast<Index>(widths[at] + 1));
  }
  return layers;
}

// A uniform draw among the matrices whose rows are orthonormal, or whose columns are if there are fewer of
// them.
Matrix orthogonalWeights(Index units, Index inputs, Random& random) {
  Matrix draws(std::min(units, inputs), std::max(units, inputs));
  std::generate_n(draws.data(), draws.size(), [&] { return random.normal(); });
  Matrix basis = orthonormalRows(draws);
  // The QR decomposition's own signs are biased, so each row takes that of its draw (Mezzadri, 2007).
  for (Index i = 0; i < basis.rows(); ++i) {
    if (basis.row(i).dot(draws.row(i)) < 0) basis.row(i) *= -1;
  }
  if (units <= inputs) return basis;
  return basis.transpose();
}

double uniformWithin(double bound, Random& random) { return bound * (2 * random.uniform() - 1); }

// A draw with mean 0 and variance 1.
double drawStandard(Distribution distribution, Random& random) {
  return distribution == Distribution::kUniform ? uniformWithin(std::numbers::sqrt3, random)
                                                : random.normal();
}

// Draws the weights of a layer that is all zeros. Only PyTorch's method draws biases too. With one seed, the
// four normal starts differ only in scale.
void drawLayer(Matrix& layer, NetworkMethod method, const NetworkOptions& options, WidthRatios ratios,
               Random& random) {
  using enum NetworkMethod;
  const Index inputs = inputCount(layer);
  const auto fanIn = static_cast<double>(inputs);
  const auto units = static_cast<double>(layer.rows());
  // The fan-out is the number of units. Under µP a variance may depend on the width only through the fan-in,
  // so the two are kept in the proportion that they have at the base width.
  const double fanOut = units * ratios.inputs / ratios.units;

  const bool isOrthogonal = method == kOrthogonal || method == kLsuv;
  const Matrix orthogonal = isOrthogonal ? orthogonalWeights(layer.rows(), inputs, random) : Matrix();
  const auto drawWithVariance = [&](double variance) {
    return drawStandard(options.distribution.value_or(Distribution::kNormal), random) * std::sqrt(variance);
  };
  const auto drawAsPytorch = [&] { return uniformWithin(1 / std::sqrt(fanIn), random); };
  const auto weightAt = [&](Index unit, Index input) -> double {
    switch (method) {
      case kZero:
        break;
      case kConstant:
        return 1 / fanIn;
      case kNormal:
        return random.normal();
      case kLecun:
        return drawWithVariance(1 / fanIn);
      case kGlorot:
      case kPairs:
        return drawWithVariance(2 / (fanIn + fanOut));
      case kHe:
        return drawWithVariance(2 / fanIn);
      case kOrthogonal:
      case kLsuv:
        // Its variance is 1 / max(fanIn, units), so the factor is 1 except under µP.
        return orthogonal(unit, input) * std::sqrt(std::max(fanIn, units) / std::max(fanIn, fanOut));
      case kPytorch:
        return drawAsPytorch();
    }
    return 0;
  };
  for (Index unit = 0; unit < layer.rows(); ++unit) {
    for (Index input = 0; input < inputs; ++input) layer(unit, input) = options.gain * weightAt(unit, input);
    if (method == kPytorch) layer(unit, inputs) = options.gain * drawAsPytorch();
  }
}

// He's factor of 2 makes up for one activation. A block has one for its two layers, and none lies between the
// last block and the output, so those layers get LeCun's variance, which lacks the factor.
NetworkMethod methodOfLayer(const Net& net, size_t at, NetworkMethod method) {
  const bool followsBlocks = net.blocks.count > 0 && at + 1 == net.parameters.layers.size();
  return method == NetworkMethod::kHe && (net.endsBlock(at) || followsBlocks) ? NetworkMethod::kLecun
                                                                              : method;
}

// A full branch doubles the variance in each block. Scaled, each adds 1/count of it, so all together multiply
// it by less than e. At zero, every block starts as the identity.
double branchFactor(const BlockOptions& blocks) {
  using enum BranchStart;
  const BranchStart branch = blocks.branch.value_or(blocks.skip ? kScaled : kFull);
  if (branch == kZero) return 0;
  return branch == kScaled ? 1 / std::sqrt(static_cast<double>(blocks.count)) : 1;
}

// The factor by which a layer starts smaller than its method would make it.
double shrinkageOf(const Net& net, size_t at, const NetworkOptions& options) {
  const Layers& layers = net.parameters.layers;
  if (net.endsBlock(at)) return branchFactor(options.blocks);
  // µP divides the output layer's variance by the width once more.
  if (at + 1 == layers.size()) return 1 / std::sqrt(widthRatios(layers, at, options.baseWidth).inputs);
  return 1;
}

// The network then gives every row the classes' shares, which is the best guess that ignores the features.
void startAtPrior(Matrix& output, const Row& shares) {
  const Index bias = inputCount(output);
  output.setZero();
  if (shares.size() == 2) {
    output(0, bias) = std::log(shares[1] / shares[0]);
    return;
  }
  for (Index unit = 0; unit < output.rows(); ++unit) output(unit, bias) = std::log(shares[unit]);
}

// Each norm starts as the identity, and is as wide as the last dense layer before it.
void addNorms(Net& net) {
  Index width = 0;
  for (const auto [kind, index] : operationsOf(net)) {
    if (kind == Operation::kDense) width = net.parameters.layers[index].rows();
    if (kind == Operation::kAffine) net.parameters.norms.push_back(identityAffine(width));
  }
}

bool feedsSkip(const std::vector<Operation>& operations, size_t value) {
  return std::ranges::any_of(operations, [&](Operation operation) {
    return operation.kind == Operation::kAddSkip && operation.index == value;
  });
}

// The standard deviation of all the cells together.
double pooledDeviation(const Matrix& values) {
  return std::sqrt(varianceOfValues(Eigen::Map<const Row>(values.data(), values.size())));
}

}  // namespace

NetworkMethod methodOf(const NetworkOptions& options) {
  const bool isRectifier = options.activation == Activation::kRelu || options.activation == Activation::kGelu;
  return options.method.value_or(isRectifier ? NetworkMethod::kHe : NetworkMethod::kGlorot);
}

Net drawNet(const NetworkOptions& options, Index features, const Row& shares, Random& random) {
  Net net;
  net.activation = options.activation;
  net.blocks = {options.blocks.count, options.blocks.skip};
  net.norm = options.norm;
  Layers& layers = net.parameters.layers;
  layers = zeroLayers(options, features, shares.size());
  for (size_t at = 0; at < layers.size(); ++at) {
    const NetworkMethod method = methodOfLayer(net, at, methodOf(options));
    drawLayer(layers[at], method, options, widthRatios(layers, at, options.baseWidth), random);
    layers[at] *= shrinkageOf(net, at, options);
  }
  if (options.output == OutputStart::kPrior) startAtPrior(layers.back(), shares);
  addNorms(net);
  return net;
}

bool needsRows(const NetworkOptions& options) {
  return options.method == NetworkMethod::kLsuv || options.norm == Norm::kBatch;
}

// This is a forward pass that adjusts each operation just before it applies it. No backward pass follows, so
// each value is freed once it has been used.
void fitStartToRows(Net& net, const NetworkOptions& options, Matrix rows) {
  NetValues values;
  values.push_back(std::move(rows));
  const std::vector<Operation> operations = operationsOf(net);
  for (size_t k = 0; k < operations.size(); ++k) {
    const auto [kind, index] = operations[k];
    const bool isPrior = options.output == OutputStart::kPrior && index + 1 == net.parameters.layers.size();
    if (kind == Operation::kDense && options.method == NetworkMethod::kLsuv && !isPrior) {
      // Scores are proportional to the weights, as the biases are zero. So one division is exact.
      Matrix& layer = net.parameters.layers[index];
      const double deviation = pooledDeviation(denseForward(layer, values.back()));
      if (!std::isfinite(deviation)) failOverflow();
      if (deviation > 0) layer *= options.gain * shrinkageOf(net, index, options) / deviation;
    }
    if (kind == Operation::kStandardize && net.norm == Norm::kBatch) {
      net.runningStatistics.push_back(unitStatistics(values.back()));
    }
    values.push_back(applyOperation(net, operations[k], values, NetMode::kInference));
    if (!feedsSkip(operations, k)) values[k] = Matrix();
    if (kind == Operation::kAddSkip) values[index] = Matrix();
  }
}

}  // namespace initlab
