// Where some of the rows now lie, for a caller that watches a map being started or trained.

#pragma once

#include <algorithm>
#include <optional>

#include "core/eigen.h"
#include "core/math/rows.h"

namespace initlab {

// `positions` has a point of the latent space for each of the `rows`. Both are absent unless the caller has
// asked.
struct Preview {
  std::optional<Indices> rows;
  std::optional<Matrix> positions;
};

// Gives at most `count` of the rows, in rising order. They are a random sample, but the same on every run.
inline Indices choosePreviewRows(Index total, Count count) {
  if (count == 0) return {};
  Row rows = fixedSample(allRows(total), static_cast<Index>(std::min<Count>(total, count))).cast<double>();
  sortAscending(rows);
  return rows.cast<int>();
}

}  // namespace initlab
