#include "core/network/initialize.h"

#include <algorithm>
#include <utility>

#include "core/errors.h"
#include "core/math/rows.h"
#include "core/network/pairs.h"
#include "core/table/classifier_inputs.h"

namespace initlab {
namespace {

// A start is fitted to as many rows as make a forward pass of this many numbers. Raising it takes more of a
// large table, and more time.
constexpr Count kMaxFittedValues = 20'000'000;

void checkCompatible(const NetworkOptions& options) {
  using enum NetworkMethod;
  const auto refuseIf = [](bool isContradiction, const char* message) {
    if (isContradiction) fail(ErrorCode::kInvalidOption, message);
  };
  const NetworkMethod method = methodOf(options);
  refuseIf(options.distribution && method != kLecun && method != kGlorot && method != kHe,
           "distribution is only for the methods 'lecun', 'glorot' and 'he'");
  refuseIf(options.hidden.empty() &&
               (options.blocks.count > 0 || options.norm != Norm::kNone || options.baseWidth),
           "blocks, norm and baseWidth each need a hidden layer, but hidden is []");
  refuseIf(method == kPairs && options.norm != Norm::kNone,
           "method 'pairs' cannot go with norm, which would move each unit off its pair");
  refuseIf(options.norm == Norm::kLayer && std::ranges::count(options.hidden, 1) > 0,
           "norm 'layer' would make a layer of 1 unit constant; give each of hidden at least 2");
}

// A constant feature tells the network nothing, and a weight on it would only cost the bias its digits.
void ignoreConstantFeatures(Matrix& layer, const Encoder& encoder) {
  for (Index j = 0; j < encoder.features(); ++j) {
    if (encoder.isHeldConstant(j)) layer.col(j).setZero();
  }
}

// The pair start, which replaces the hidden layers. The others keep their random weights.
void bisectPairs(Network& model, const Matrix& x, const Indices& labels, const NetworkOptions& options,
                 const Scaling& scaling, Random& random) {
  Layers& layers = model.net.parameters.layers;
  PairSampler sampler(x, scaling, labels, static_cast<Index>(std::ranges::max(options.hidden)), random);
  for (size_t at = 0; at < options.hidden.size(); ++at) {
    if (at > 0) sampler.passThrough(layers[at - 1], options.activation);
    const std::vector<int> anchors = sampler.fill(layers[at], options.gain);
    if (anchors.empty()) {
      model.notices.add("equal-pairs",
                        join("Layer ", static_cast<Count>(at),
                             " sees no difference between the rows drawn from different classes, so from "
                             "there on the weights are Glorot's."));
      return;
    }
    if (at == 0) model.anchors = pickRows(x, anchors);
  }
}

// The whole table, or a fixed sample of a large one, in scaled units.
Matrix rowsToFit(const Net& net, const Matrix& x, const Scaling& scaling) {
  const Count affordable = kMaxFittedValues / (x.cols() + valuesPerRow(net));
  const auto count = static_cast<Index>(std::max<Count>(kPassRows, affordable));
  Matrix rows = pickRows(x, listOf(fixedSample(allRows(x.rows()), count)));
  scaling.apply(rows);
  return rows;
}

}  // namespace

Network initNetwork(Matrix x, const Indices& labels, const EncoderOptions& table,
                    const NetworkOptions& options) {
  checkCompatible(options);
  FittedEncoder fitted = fitEncoder(x, table);
  Network model;
  model.baseWidth = options.baseWidth;
  model.encoder = std::move(fitted.encoder);
  model.seed = options.seed;
  model.notices = std::move(fitted.notices);

  Random random(options.seed);
  model.net = drawNet(options, model.encoder.features(), sharesOfClasses(labels), random);
  Matrix& firstLayer = model.net.parameters.layers[0];
  ignoreConstantFeatures(firstLayer, model.encoder);

  const Scaling scaling = trainingScaling(model);
  if (options.method == NetworkMethod::kPairs && !options.hidden.empty()) {
    bisectPairs(model, classifierInputs(model.encoder, std::move(x)), labels, options, scaling, random);
  } else if (needsRows(options)) {
    Matrix rows = rowsToFit(model.net, classifierInputs(model.encoder, std::move(x)), scaling);
    fitStartToRows(model.net, options, std::move(rows));
  }
  toUserUnits(firstLayer, scaling);
  return model;
}

}  // namespace initlab
