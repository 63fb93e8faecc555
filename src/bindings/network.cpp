#include "bindings/reply.h"
#include "bindings/table.h"
#include "core/network/initialize.h"
#include "core/network/inspect.h"
#include "core/network/train.h"

namespace initlab::bindings {

ENUM(Activation, NAME(kTanh, "tanh"); NAME(kRelu, "relu"); NAME(kSigmoid, "sigmoid"); NAME(kLinear, "linear"))
ENUM(NetworkMethod, NAME(kZero, "zero"); NAME(kConstant, "constant"); NAME(kNormal, "normal");
     NAME(kLecun, "lecun"); NAME(kGlorot, "glorot"); NAME(kHe, "he"); NAME(kOrthogonal, "orthogonal");
     NAME(kPairs, "pairs"); NAME(kPytorch, "pytorch"))
ENUM(Distribution, NAME(kNormal, "normal"); NAME(kUniform, "uniform"))
ENUM(NetworkStop, NAME(kLimit, "limit"); NAME(kStopped, "stopped"); NAME(kDiverged, "diverged"))

STRUCT(NetworkOptions, FIELD(hidden), FIELD(activation), FIELD(method), FIELD(distribution), FIELD(gain),
       FIELD(seed))
STRUCT(Network, FIELD(activation), FIELD(layers), FIELD(anchors), fields(value.encoder, visit), FIELD(epoch),
       FIELD(seed), fields(value.notices, visit))
STRUCT(NetworkRule, FIELD(rate), FIELD(batch), FIELD(maxEpochs), FIELD(shuffle))
STRUCT(NetworkProgress, FIELD(epoch), FIELD(loss))
STRUCT(NetworkTraining, FIELD(model), FIELD(stopReason), FIELD(epochs), FIELD(loss))
STRUCT(Spread, FIELD(mean), FIELD(deviation), FIELD(low), FIELD(high), FIELD(histogram))
STRUCT(LayerInspection, FIELD(activations), FIELD(gradients), FIELD(dead), FIELD(saturated), FIELD(distinct))
STRUCT(NetworkInspection, FIELD(loss), FIELD(error), FIELD(layers))

// A table that is moved into the core is left empty.
EMSCRIPTEN_BINDINGS(network) {
  function(
      "initNetwork", +[](Matrix& x, In labels, In options) {
        return reply([&] {
          return initNetwork(std::move(x), read<Indices>(labels), read<EncoderOptions>(options),
                             read<NetworkOptions>(options));
        });
      });
  bindTrainer<NetworkTrainer>("NetworkTrainer");
  function(
      "networkTrainer", +[](In model, Matrix& x, In labels, In rule) {
        return reply([&] {
          return handleTo<NetworkTrainer>(read<Network>(model), std::move(x), read<Indices>(labels),
                                          read<NetworkRule>(rule));
        });
      });
  function(
      "inspectNetwork", +[](In model, Matrix& x, In labels) {
        return reply(
            [&] { return inspectNetwork(read<Network>(model), std::move(x), read<Indices>(labels)); });
      });
  function(
      "scoreNetwork", +[](In model, Matrix& x) {
        return reply([&] { return scoreNetwork(read<Network>(model), std::move(x)); });
      });
  function(
      "classifyNetwork", +[](In model, Matrix& x) {
        return reply([&] { return classifyNetwork(read<Network>(model), std::move(x)); });
      });
}

}  // namespace initlab::bindings
