#include "core/table/pca.h"

#include "bindings/reply.h"
#include "bindings/table.h"

namespace initlab::bindings {

STRUCT(PcaOptions, FIELD(components), FIELD(standardize), FIELD(columns))
STRUCT(Pca, fields(value.scaling, visit), FIELD(variances), FIELD(totalVariance), FIELD(axes), FIELD(scores),
       FIELD(standardize), visit("notices", value.notices.texts))

EMSCRIPTEN_BINDINGS(pca) {
  function(
      "pca",
      +[](const Matrix& x, In options) { return reply([&] { return pca(x, read<PcaOptions>(options)); }); });
}

}  // namespace initlab::bindings
