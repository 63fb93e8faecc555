// From a model's features back to a table's cells.

#include "bindings/reply.h"
#include "bindings/table.h"
#include "core/table/from_features.h"

namespace initlab::bindings {

STRUCT(FilledCells, FIELD(positions), FIELD(values))

EMSCRIPTEN_BINDINGS(tableCells) {
  function(
      "cellsFromFeatures", +[](In model, In features) {
        return reply([&] { return cellsFromFeatures(read<Encoder>(model), read<Matrix>(features)); });
      });
  // This takes the table over, and leaves it empty.
  function(
      "filledCells", +[](In model, Matrix& x, In features) {
        return reply([&] { return filledCells(read<Encoder>(model), std::move(x), read<Matrix>(features)); });
      });
}

}  // namespace initlab::bindings
