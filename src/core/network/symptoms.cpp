#include "core/network/symptoms.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/math/random.h"
#include "core/network/measures.h"

namespace initlab {
namespace {

// Each list has one value for each layer but the output layer.
struct HiddenMeasures {
  std::vector<double> sizes;      // The root mean square of the outputs.
  std::vector<double> gradients;  // The length of the scores' gradient, over that in the output layer.
  std::vector<double> similarities;
  std::vector<double> dead;
  std::vector<double> saturated;
};

// An output layer that starts at zero is sound, yet it sends no gradient back. So the hidden layers are
// tested with LeCun's weights in its place, which keep a gradient's length.
void replaceOutputLayer(Matrix& output) {
  Random random(0);
  const double deviation = 1 / std::sqrt(static_cast<double>(inputCount(output)));
  std::generate_n(output.data(), output.size(), [&] { return deviation * random.normal(); });
  output.col(inputCount(output)).setZero();
}

// `values` are a forward pass with the net's own output layer.
HiddenMeasures measureHidden(Net& net, NetValues values, const Indices& labels) {
  Matrix& output = net.parameters.layers.back();
  replaceOutputLayer(output);
  values.back() = denseForward(output, values[values.size() - 2]);
  const NetValues gradients = backward(net, values, crossEntropy(values.back(), labels).gradient);

  std::vector<LayerPlace> places = placesOfLayers(net);
  places.pop_back();
  HiddenMeasures measures;
  for (const auto [scores, outputs, isActivated] : places) {
    SimilarityTally similarity;
    similarity.add(values[outputs]);
    SlopeTally slopes;
    if (isActivated) slopes.add(net.activation, values[outputs - 1], values[outputs]);
    measures.sizes.push_back(safeNorm(values[outputs]) /
                             std::sqrt(static_cast<double>(values[outputs].size())));
    measures.gradients.push_back(safeNorm(gradients[scores]) / safeNorm(gradients.back()));
    measures.similarities.push_back(similarity.result());
    measures.dead.push_back(slopes.dead());
    measures.saturated.push_back(slopes.saturated());
  }
  return measures;
}

// Equal units get equal gradients. A block's second layer is exempt: its units feed different parts of the
// sum.
void addSymmetric(std::vector<Symptom>& symptoms, const Net& net) {
  const Layers& layers = net.parameters.layers;
  for (size_t at = 0; at + 1 < layers.size(); ++at) {
    if (!net.endsBlock(at) && layers[at].rows() > 1 && distinctUnits(layers[at]) == 1) {
      symptoms.push_back({SymptomKind::kSymmetric, at, static_cast<double>(layers[at].rows())});
      return;
    }
  }
}

enum class Side { kBelow, kAbove };

bool isPast(double value, Side side, double limit) {
  return side == Side::kAbove ? value > limit : value < limit;
}

// Outputs are judged in the last hidden layer. The symptom's layer is that from which on they are all past
// the limit.
void addIfLastIsPast(std::vector<Symptom>& symptoms, SymptomKind kind, const std::vector<double>& values,
                     Side side, double limit) {
  if (!isPast(values.back(), side, limit)) return;
  size_t first = values.size() - 1;
  while (first > 0 && isPast(values[first - 1], side, limit)) --first;
  symptoms.push_back({kind, first, values.back()});
}

// Gradients flow the other way, so they are judged in the first layer.
void addIfFirstIsPast(std::vector<Symptom>& symptoms, SymptomKind kind, const std::vector<double>& values,
                      Side side, double limit) {
  if (!isPast(values.front(), side, limit)) return;
  size_t last = 0;
  while (last + 1 < values.size() && isPast(values[last + 1], side, limit)) ++last;
  symptoms.push_back({kind, last, values.front()});
}

void addIfAnyAbove(std::vector<Symptom>& symptoms, SymptomKind kind, const std::vector<double>& values,
                   double limit) {
  const auto worst = std::ranges::max_element(values);
  if (*worst > limit) symptoms.push_back({kind, static_cast<size_t>(worst - values.begin()), *worst});
}

// A sigmoid's outputs lie around ½, which makes any two rows look alike. So its limit on the cosine is this
// many times closer to 1. Raising it misses more collapsed sigmoids, and raises fewer false alarms.
constexpr double kSigmoidCloseness = 5;

void addHiddenSymptoms(std::vector<Symptom>& symptoms, const HiddenMeasures& hidden, Activation activation,
                       const SymptomLimits& limits) {
  using enum SymptomKind;
  using enum Side;
  // After an overflow, no other measure means anything.
  if (std::isinf(hidden.sizes.back())) {
    addIfLastIsPast(symptoms, kExplodingOutputs, hidden.sizes, kAbove, limits.outputFactor);
    return;
  }
  // A layer that is wholly dead is the cause of whatever vanishes after it.
  const bool hasDeadLayer = std::ranges::max(hidden.dead) == 1;
  if (hasDeadLayer) addIfAnyAbove(symptoms, kDead, hidden.dead, limits.dead);

  const size_t before = symptoms.size();
  addIfLastIsPast(symptoms, kExplodingOutputs, hidden.sizes, kAbove, limits.outputFactor);
  addIfLastIsPast(symptoms, kVanishingOutputs, hidden.sizes, kBelow, 1 / limits.outputFactor);
  // Gradients pass through the same weights as outputs, so they would only say the same again.
  if (symptoms.size() == before) {
    addIfFirstIsPast(symptoms, kExplodingGradients, hidden.gradients, kAbove, limits.gradientGrowth);
    addIfFirstIsPast(symptoms, kVanishingGradients, hidden.gradients, kBelow, limits.gradientDecay);
  }

  if (!hasDeadLayer) addIfAnyAbove(symptoms, kDead, hidden.dead, limits.dead);
  addIfAnyAbove(symptoms, kSaturated, hidden.saturated, limits.saturated);
  const double closeness = activation == Activation::kSigmoid ? kSigmoidCloseness : 1;
  addIfLastIsPast(symptoms, kCollapsed, hidden.similarities, kAbove, 1 - (1 - limits.similarity) / closeness);
}

// The summed loss of giving every row the classes' shares.
double lossOfGuessing(const Probe& probe) {
  double loss = 0;
  for (const int label : probe.labels) loss -= std::log(probe.shares[label]);
  return loss;
}

}  // namespace

std::vector<Symptom> findSymptoms(Net net, const Probe& probe, const SymptomLimits& limits) {
  std::vector<Symptom> symptoms;
  addSymmetric(symptoms, net);

  NetValues values = forward(net, probe.rows, NetMode::kTraining);
  const double loss = crossEntropy(values.back(), probe.labels).sum;
  const size_t outputLayer = net.parameters.layers.size() - 1;
  if (outputLayer > 0) {
    addHiddenSymptoms(symptoms, measureHidden(net, std::move(values), probe.labels), net.activation, limits);
  }
  const double lossFactor = loss / lossOfGuessing(probe);
  if (lossFactor > limits.lossFactor)
    symptoms.push_back({SymptomKind::kOverconfident, outputLayer, lossFactor});
  return symptoms;
}

}  // namespace initlab
