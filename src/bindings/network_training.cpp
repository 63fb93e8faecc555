#include "bindings/network.h"
#include "bindings/reply.h"
#include "core/network/inspect.h"
#include "core/network/train.h"

namespace initlab::bindings {

ENUM(NetworkStop, NAME(kLimit, "limit"); NAME(kStopped, "stopped"); NAME(kDiverged, "diverged"))

STRUCT(NetworkRule, FIELD(rate), FIELD(batch), FIELD(maxEpochs), FIELD(shuffle))
STRUCT(NetworkProgress, FIELD(epoch), FIELD(loss))
STRUCT(NetworkTraining, FIELD(model), FIELD(stopReason), FIELD(epochs), FIELD(loss))
STRUCT(Spread, FIELD(mean), FIELD(deviation), FIELD(low), FIELD(high), FIELD(histogram))
STRUCT(LayerInspection, FIELD(activations), FIELD(gradients), FIELD(dead), FIELD(saturated), FIELD(distinct))
STRUCT(NetworkInspection, FIELD(loss), FIELD(error), FIELD(layers))

// A table that is moved into the core is left empty.
EMSCRIPTEN_BINDINGS(networkTraining) {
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
}

}  // namespace initlab::bindings
