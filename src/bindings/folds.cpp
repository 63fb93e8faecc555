#include "bindings/reply.h"
#include "core/folds/clusters.h"

namespace initlab::bindings {

EMSCRIPTEN_BINDINGS(folds) {
  function(
      "joinGroups", +[](In firsts, In otherFirsts) {
        return reply([&] { return joinGroups(read<Indices>(firsts), read<Indices>(otherFirsts)); });
      });
}

}  // namespace initlab::bindings
