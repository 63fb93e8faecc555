#include "core/network/model.h"

#include <utility>

#include "core/size_limits.h"
#include "core/table/cells.h"
#include "core/table/classifier_inputs.h"

namespace initlab {

bool scalesRows(const Network& model) { return model.encoder.standardize || model.encoder.automatic; }

Scaling trainingScaling(const Network& model) {
  Scaling scaling = model.encoder.scaling;
  if (scalesRows(model)) return scaling;
  scaling.mean.setZero();
  scaling.scale.setOnes();
  return scaling;
}

void toScaledUnits(Matrix& layer, const Scaling& scaling) {
  const Index bias = inputCount(layer);
  for (Index unit = 0; unit < layer.rows(); ++unit) {
    for (Index j = 0; j < bias; ++j) {
      layer(unit, bias) += layer(unit, j) * scaling.mean[j];
      layer(unit, j) *= scaling.scale[j];
    }
  }
}

void toUserUnits(Matrix& layer, const Scaling& scaling) {
  const Index bias = inputCount(layer);
  for (Index unit = 0; unit < layer.rows(); ++unit) {
    for (Index j = 0; j < bias; ++j) {
      layer(unit, j) /= scaling.scale[j];
      layer(unit, bias) -= layer(unit, j) * scaling.mean[j];
    }
  }
}

Matrix scoreNetwork(const Network& model, Matrix x) {
  const Index outputs = model.net.parameters.layers.back().rows();
  checkCells("the scores", x.rows(), outputs);
  x = classifierInputs(model.encoder, std::move(x));
  Matrix scores(x.rows(), outputs);
  for (Index first = 0; first < x.rows(); first += kPassRows) {
    const Matrix part = inferScores(model.net, passAt(x, first));
    scores.middleRows(first, part.rows()) = part;
  }
  return scores;
}

Indices classifyNetwork(const Network& model, Matrix x) {
  x = classifierInputs(model.encoder, std::move(x));
  Indices labels(x.rows());
  for (Index first = 0; first < x.rows(); first += kPassRows) {
    Matrix scores = inferScores(model.net, passAt(x, first));
    settle(scores.data(), scores.size());
    for (Index i = 0; i < scores.rows(); ++i) labels[first + i] = likeliestClass(scores, i);
  }
  return labels;
}

}  // namespace initlab
