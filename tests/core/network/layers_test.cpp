#include "core/network/layers.h"

#include "core/network/start.h"
#include "support.h"

namespace initlab::testing {
namespace {

double summedLoss(const Net& net, const Matrix& x, const Indices& labels) {
  return crossEntropy(forward(net, x, NetMode::kTraining).back(), labels).sum;
}

void checkGradients(const NetworkOptions& options, int classes) {
  constexpr double kNudge = 1e-6;
  const Matrix x = noise(7, 3);
  const Indices labels = cyclingLabels(x.rows(), classes);
  Random random(1);
  Net net = drawNet(options, x.cols(), sharesOfClasses(labels), random);
  // Gains of 1 and biases of 0 would hide mistakes.
  for (size_t at = 0; at < net.parameters.size(); ++at) {
    Matrix& values = net.parameters[at];
    values += noise(values.rows(), values.cols(), static_cast<Seed>(at + 2)) / 4;
  }
  Parameters gradients = zerosLike(net.parameters);
  const NetValues values = forward(net, x, NetMode::kTraining);
  const NetValues valueGradients = backward(net, values, crossEntropy(values.back(), labels).gradient);
  addParameterGradients(gradients, net, values, valueGradients);

  for (size_t at = 0; at < gradients.size(); ++at) {
    Matrix differences = gradients[at];
    for (Index i = 0; i < differences.size(); ++i) {
      const auto lossAt = [&](double nudge) {
        Net nudged = net;
        nudged.parameters[at].data()[i] += nudge;
        return summedLoss(nudged, x, labels);
      };
      differences.data()[i] = (lossAt(kNudge) - lossAt(-kNudge)) / (2 * kNudge);
    }
    CHECK(relativeError(gradients[at], differences) < 1e-7);
  }
}

}  // namespace

TEST_CASE("a network's gradient matches central differences, for each activation") {
  using enum Activation;
  for (const Activation activation : {kTanh, kRelu, kSigmoid, kLinear, kGelu}) {
    for (const int classes : {2, 4}) checkGradients({.hidden = {9, 5}, .activation = activation}, classes);
  }
}

TEST_CASE("a network's gradient matches central differences, through norms and blocks") {
  for (const Norm norm : {Norm::kNone, Norm::kLayer, Norm::kBatch}) {
    for (const bool skip : {false, true})
      checkGradients({.hidden = {4}, .blocks = {2, skip}, .norm = norm}, 3);
  }
}

TEST_CASE("a score of any size has a finite loss") {
  const Indices labels = cyclingLabels(2, 2);
  CHECK(crossEntropy(Matrix::Constant(2, 1, 1e5), labels).sum == 1e5);
  CHECK(crossEntropy(Matrix{{1e5, -1e5, 0}, {1e5, -1e5, 0}}, labels).sum == 2e5);
}

}  // namespace initlab::testing
