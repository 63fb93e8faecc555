#include "bindings/reply.h"
#include "bindings/table.h"
#include "core/analysis/contrasts.h"
#include "core/analysis/islands.h"
#include "core/analysis/similar.h"
#include "core/math/rows.h"

namespace initlab::bindings {

ENUM(ContrastKind, NAME(kLevel, "level"); NAME(kHigh, "high"); NAME(kLow, "low"); NAME(kMiddling, "middling");
     NAME(kGap, "gap"))

STRUCT(Contrast, FIELD(column), FIELD(score), FIELD(kind), FIELD(level), FIELD(share), FIELD(restShare))
STRUCT(Islands, FIELD(labels), FIELD(centralRows))
STRUCT(SimilarRows, FIELD(indices), FIELD(distances))

namespace {

template <auto question>
val askOfGroups(In encoder, Matrix& x, In groups) {
  return reply([&] { return question(read<Encoder>(encoder), std::move(x), read<Indices>(groups)); });
}

}  // namespace

// All but the first take their tables over, and leave them empty.
EMSCRIPTEN_BINDINGS(analysis) {
  function(
      "findIslands", +[](const Matrix& positions, In detail) {
        return reply([&] { return findIslands(positions, read<double>(detail)); });
      });
  function("explainGroup", &askOfGroups<explainGroup>);
  function("describeGroups", &askOfGroups<describeGroups>);
  function(
      "similarRows",
      +[](In encoder, Matrix& x, Matrix* queries, In givenOwn, In count) {
        return reply([&] {
          const auto own = read<Indices>(givenOwn);
          Matrix asked = queries != nullptr ? std::move(*queries) : pickRows(x, listOf(own));
          return similarRows(read<Encoder>(encoder), std::move(x), std::move(asked), own, read<Index>(count));
        });
      },
      emscripten::allow_raw_pointers());
}

}  // namespace initlab::bindings
