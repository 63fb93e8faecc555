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
      .function(
          "copy", +[](const Matrix& x) { return reply([&] { return handleTo<Matrix>(x); }); })
      .function(
          "summarize",
          +[](const Matrix& x) {
            return reply([&] { return handleTo<ColumnSummary>(summarizeColumns(x)); });
          })
      .function("firstBadCell", &firstBadCell);
  emscripten::class_<ColumnSummary>("ColumnSummary")
      .function(
          "isInRange", +[](const ColumnSummary& summary) {
            return summary.lowest.minCoeff() >= -kMaxMagnitude && summary.highest.maxCoeff() <= kMaxMagnitude;
          });
  function(
      "newTable", +[](const std::string& name, double rows, double cols) {
        return reply([&] {
          checkCells(name, static_cast<Count>(rows), static_cast<Count>(cols));
          return handleTo<Matrix>(static_cast<Index>(rows), static_cast<Index>(cols));
        });
      });
}

}  // namespace initlab::bindings
