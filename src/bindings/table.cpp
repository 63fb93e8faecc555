#include "bindings/table.h"

#include "bindings/reply.h"
#include "core/size_limits.h"
#include "core/table/cells.h"

namespace initlab::bindings {

// JavaScript fills a table in place, so its cells are copied only once.
EMSCRIPTEN_BINDINGS(table) {
  emscripten::class_<Matrix>("Table")
      .function(
          "view", +[](const Matrix& x) { return viewOf(x); })
      .function("firstBadCell", &firstBadCell);
  function(
      "newTable", +[](const std::string& name, double rows, double cols) {
        return reply([&] {
          checkCells(name, static_cast<Count>(rows), static_cast<Count>(cols));
          return handleTo<Matrix>(static_cast<Index>(rows), static_cast<Index>(cols));
        });
      });
  // The table is moved into the core, and left empty.
  function(
      "encode", +[](In model, Matrix& x) {
        return reply([&] { return encodeWithoutGaps(read<Encoder>(model), std::move(x)); });
      });
}

}  // namespace initlab::bindings
