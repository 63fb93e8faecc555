// LeCun, Bottou, Orr and Müller (1998); Glorot and Bengio (2010); Saxe, McClelland and Ganguli (2014);
// He, Zhang, Ren and Sun (2015).

#include "core/network/initialize.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/errors.h"
#include "core/math/linear_algebra.h"
#include "core/math/rows.h"
#include "core/math/simd.h"
#include "core/network/pairs.h"
#include "core/table/classifier_inputs.h"

namespace initlab {
namespace {

constexpr Count kMaxWeights = 10'000'000;

// The features, then the units of each layer.
std::vector<Index> layerWidths(Index features, const std::vector<Count>& hidden, Index classes) {
  std::vector<Index> widths(hidden.size() + 2, features);
  std::ranges::copy(hidden, widths.begin() + 1);
  widths.back() = classes == 2 ? 1 : classes;
  Count weights = 0;
  for (size_t at = 1; at < widths.size(); ++at) weights += Count{widths[at]} * (widths[at - 1] + 1);
  if (weights > kMaxWeights) {
    fail(ErrorCode::kTooLarge, "the network would have ", weights, " weights; the limit is 10,000,000");
  }
  return widths;
}

// A constant feature tells the network nothing, and a weight on it would only cost the bias its digits.
void ignoreConstantFeatures(Matrix& layer, const Encoder& encoder) {
  for (Index j = 0; j < encoder.features(); ++j) {
    if (encoder.isHeldConstant(j)) layer.col(j).setZero();
  }
}

// Uniform among the matrices whose rows are orthonormal, or whose columns are if there are fewer of them.
Matrix orthogonalWeights(Index units, Index inputs, Random& random) {
  Matrix draws(std::min(units, inputs), std::max(units, inputs));
  std::generate_n(draws.data(), draws.size(), [&] { return random.normal(); });
  const Matrix basis = orthonormalRows(draws);
  Matrix weights(units, inputs);
  for (Index i = 0; i < basis.rows(); ++i) {
    // The decomposition's own signs are biased.
    const double sign = simd::dot(rowData(basis, i), rowData(draws, i), basis.cols()) < 0 ? -1 : 1;
    for (Index j = 0; j < basis.cols(); ++j) {
      (units <= inputs ? weights(i, j) : weights(j, i)) = sign * basis(i, j);
    }
  }
  return weights;
}

double uniformWithin(double bound, Random& random) { return bound * (2 * random.uniform() - 1); }

// Has mean 0 and variance 1.
double drawStandard(Distribution distribution, Random& random) {
  return distribution == Distribution::kUniform ? uniformWithin(std::numbers::sqrt3, random)
                                                : random.normal();
}

// Biases start at zero, but for PyTorch's. With one seed, the four normal starts differ only in scale.
Matrix drawLayer(Index units, Index inputs, NetworkMethod method, const NetworkOptions& options,
                 Random& random) {
  using enum NetworkMethod;
  const Matrix orthogonal = method == kOrthogonal ? orthogonalWeights(units, inputs, random) : Matrix();
  const auto fanIn = static_cast<double>(inputs);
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
        return drawWithVariance(2 / (fanIn + static_cast<double>(units)));
      case kHe:
        return drawWithVariance(2 / fanIn);
      case kOrthogonal:
        return orthogonal(unit, input);
      case kPytorch:
        return drawAsPytorch();
    }
    return 0;
  };
  Matrix layer = Matrix::Zero(units, inputs + 1);
  for (Index unit = 0; unit < units; ++unit) {
    for (Index input = 0; input < inputs; ++input) layer(unit, input) = options.gain * weightAt(unit, input);
    if (method == kPytorch) layer(unit, inputs) = options.gain * drawAsPytorch();
  }
  return layer;
}

NetworkMethod methodOf(const NetworkOptions& options) {
  using enum NetworkMethod;
  const NetworkMethod method =
      options.method.value_or(options.activation == Activation::kRelu ? kHe : kGlorot);
  if (options.distribution && method != kLecun && method != kGlorot && method != kHe)
    fail(ErrorCode::kInvalidOption, "distribution is only for the methods 'lecun', 'glorot' and 'he'");
  return method;
}

// Replaces the hidden layers. The last keeps its random weights.
void bisectPairs(Network& model, Matrix x, const Indices& labels, const NetworkOptions& options,
                 const Scaling& scaling, Random& random) {
  x = classifierInputs(model.encoder, std::move(x));
  PairSampler sampler(x, scaling, labels, static_cast<Index>(std::ranges::max(options.hidden)), random);
  for (size_t at = 0; at < options.hidden.size(); ++at) {
    if (at > 0) sampler.passThrough(model.layers[at - 1], model.activation);
    const std::vector<int> anchors = sampler.fill(model.layers[at], options.gain);
    if (anchors.empty()) {
      return model.notices.add(
          "equal-pairs", join("Layer ", static_cast<Count>(at),
                              " sees no difference between the rows drawn from different classes, so from "
                              "there on the weights are Glorot's."));
    }
    if (at == 0) model.anchors = pickRows(x, anchors);
  }
}

}  // namespace

Network initNetwork(Matrix x, const Indices& labels, const EncoderOptions& table,
                    const NetworkOptions& options) {
  const NetworkMethod method = methodOf(options);
  FittedEncoder fitted = fitEncoder(x, table);
  Network model;
  model.activation = options.activation;
  model.encoder = std::move(fitted.encoder);
  model.seed = options.seed;
  model.notices = std::move(fitted.notices);

  const std::vector<Index> widths =
      layerWidths(model.encoder.features(), options.hidden, labels.maxCoeff() + 1);
  Random random(options.seed);
  model.layers.resize(widths.size() - 1);
  for (size_t at = 0; at < model.layers.size(); ++at) {
    model.layers[at] = drawLayer(widths[at + 1], widths[at], method, options, random);
  }
  ignoreConstantFeatures(model.layers[0], model.encoder);
  const Scaling scaling = trainingScaling(model);
  if (method == NetworkMethod::kPairs && !options.hidden.empty()) {
    bisectPairs(model, std::move(x), labels, options, scaling, random);
  }
  toUserUnits(model.layers[0], scaling);
  return model;
}

}  // namespace initlab
