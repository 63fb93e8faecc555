#include "core/network/inspect.h"

#include <functional>
#include <utility>

#include "core/math/rows.h"
#include "core/network/batches.h"
#include "core/network/measures.h"
#include "core/size_limits.h"
#include "core/table/classifier_inputs.h"

namespace initlab {
namespace {

// A histogram counts in 32 bits.
constexpr Count kMaxValues = 2'000'000'000;

struct LayerTally {
  SpreadTally activations;
  SpreadTally gradients;
  SimilarityTally similarity;
  SlopeTally slopes;
};

// Some rows of the table, on their way forward and back.
struct Pass {
  Indices labels;
  NetValues values;
  NetValues valueGradients;
};

void forEachPass(const Net& net, const Matrix& x, const Indices& labels,
                 const std::function<void(const Pass&)>& read) {
  // A table may be sorted by class, and batch normalisation needs each part to be a fair sample.
  const Indices order = net.norm == Norm::kBatch ? Random(0).permutation(x.rows()) : allRows(x.rows());
  for (Index first = 0; first < x.rows();) {
    const RowList rows = batchAt(listOf(order), first, kPassRows, net.norm);
    Pass pass{pickLabels(labels, rows), forward(net, pickRows(x, rows), NetMode::kTraining), {}};
    pass.valueGradients = backward(net, pass.values, crossEntropy(pass.values.back(), pass.labels).gradient);
    read(pass);
    first += std::ssize(rows);
  }
}

// Adds a pass's summed loss, and its number of errors.
void addLossAndErrors(NetworkInspection& sums, const Net& net, const Pass& pass) {
  // These are measured as inference scores the rows, which differs from training only under batch norm.
  const Matrix scores = net.norm == Norm::kBatch ? inferScores(net, pass.values.front()) : pass.values.back();
  sums.loss += crossEntropy(scores, pass.labels).sum;
  for (Index i = 0; i < scores.rows(); ++i) {
    if (likeliestClass(scores, i) != pass.labels[i]) ++sums.error;
  }
}

// Training steps in scaled units, where a weight multiplies (x − mean) / scale. The chain rule gives the
// first layer's gradient there.
void toScaledGradient(Matrix& gradient, const Scaling& scaling) {
  const Index bias = inputCount(gradient);
  for (Index unit = 0; unit < gradient.rows(); ++unit) {
    for (Index j = 0; j < bias; ++j) {
      gradient(unit, j) = (gradient(unit, j) - gradient(unit, bias) * scaling.mean[j]) / scaling.scale[j];
    }
  }
}

}  // namespace

NetworkInspection inspectNetwork(const Network& model, Matrix x, const Indices& labels) {
  const Net& net = model.net;
  const Layers& layers = net.parameters.layers;
  for (const Matrix& layer : layers) checkCells("a layer's outputs", x.rows(), layer.rows(), kMaxValues);
  x = classifierInputs(model.encoder, std::move(x));
  const std::vector<LayerPlace> places = placesOfLayers(net);
  std::vector<LayerTally> tallies(layers.size());

  const auto extendRanges = [&](const Pass& pass) {
    for (size_t at = 0; at < layers.size(); ++at) {
      tallies[at].activations.extendRange(pass.values[places[at].outputs]);
      tallies[at].gradients.extendRange(pass.valueGradients[places[at].scores]);
    }
  };
  // A histogram needs its range first. That costs a pass, unless one pass holds the whole table.
  const bool isOnePass = x.rows() <= kPassRows;
  if (!isOnePass) forEachPass(net, x, labels, extendRanges);

  NetworkInspection inspection;
  Parameters gradients = zerosLike(net.parameters);
  forEachPass(net, x, labels, [&](const Pass& pass) {
    if (isOnePass) extendRanges(pass);
    const NetValues& values = pass.values;
    for (size_t at = 0; at < layers.size(); ++at) {
      const auto [scores, outputs, isActivated] = places[at];
      tallies[at].activations.add(values[outputs]);
      tallies[at].gradients.add(pass.valueGradients[scores]);
      tallies[at].similarity.add(values[outputs]);
      if (isActivated) tallies[at].slopes.add(net.activation, values[outputs - 1], values[outputs]);
    }
    addParameterGradients(gradients, net, values, pass.valueGradients);
    addLossAndErrors(inspection, net, pass);
  });
  inspection.loss /= static_cast<double>(x.rows());
  inspection.error /= static_cast<double>(x.rows());
  toScaledGradient(gradients.layers[0], trainingScaling(model));

  for (size_t at = 0; at < layers.size(); ++at) {
    const LayerTally& tally = tallies[at];
    const Matrix weightGradient = gradients.layers[at].leftCols(inputCount(layers[at]));
    inspection.layers.push_back({
        .activations = tally.activations.result(),
        .gradients = tally.gradients.result(),
        .dead = tally.slopes.dead(),
        .saturated = tally.slopes.saturated(),
        .distinct = distinctUnits(layers[at]),
        .similarity = tally.similarity.result(),
        .gradientNorm = safeNorm(weightGradient) / static_cast<double>(x.rows()),
    });
  }
  return inspection;
}

std::vector<Matrix> outputsOfLayers(const Network& model, Matrix x) {
  checkCells("the layers' values", x.rows(), valuesPerRow(model.net), kMaxWorkingCells);
  NetValues values = forward(model.net, classifierInputs(model.encoder, std::move(x)), NetMode::kInference);
  std::vector<Matrix> outputs;
  for (const LayerPlace place : placesOfLayers(model.net))
    outputs.push_back(std::move(values[place.outputs]));
  return outputs;
}

}  // namespace initlab
