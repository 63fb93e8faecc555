#include "bindings/reply.h"
#include "core/size_limits.h"
#include "core/table/cells.h"
#include "core/table/survey.h"

namespace initlab::bindings {

// JavaScript fills a table in place, so its cells are copied only once.
EMSCRIPTEN_BINDINGS(table) {
  emscripten::class_<Matrix>("Table")
      .function(
          "view", +[](const Matrix& x) { return viewOf(x); })
      .function("firstBadCell", &firstBadCell)
      .function(
          "extent", +[](const Matrix& x) { return reply([&] { return handleTo<Extent>(extentOf(x)); }); });
  emscripten::class_<Extent>("Extent").function("isInRange", &Extent::isInRange);
  function(
      "newTable", +[](const std::string& name, double rows, double cols) {
        return reply([&] {
          checkCells(name, static_cast<Count>(rows), static_cast<Count>(cols));
          return handleTo<Matrix>(static_cast<Index>(rows), static_cast<Index>(cols));
        });
      });
}

}  // namespace initlab::bindings
