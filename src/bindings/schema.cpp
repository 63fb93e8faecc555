// From a table's cells to its schema, and to a model's features.

#include "bindings/reply.h"
#include "bindings/table.h"
#include "core/table/classifier_inputs.h"
#include "core/table/infer/infer_schema.h"

namespace initlab::bindings {

EMSCRIPTEN_BINDINGS(schema) {
  function(
      "inferSchema", +[](const Matrix& x, In given) {
        return reply([&] {
          const auto options = read<EncoderOptions>(given);
          Notices unwanted;
          return inferSchema(x, *options.summary, options, unwanted);
        });
      });
  // This takes the table over, and leaves it empty.
  function(
      "encode", +[](In model, Matrix& x, bool isCentred) {
        return reply([&] {
          const auto encoder = read<Encoder>(model);
          Matrix rows = classifierInputs(encoder, std::move(x));
          if (isCentred) encoder.scaling.apply(rows);
          return rows;
        });
      });
}

}  // namespace initlab::bindings
