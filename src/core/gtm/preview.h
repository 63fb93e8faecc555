// Where some evenly spaced rows now lie, for a caller that watches a map being started or trained.

#pragma once

#include <optional>

#include "core/eigen.h"

namespace initlab {

// `positions` has a point of the latent space for each of the `rows`. Both are absent unless the caller has
// asked.
struct Preview {
  std::optional<Indices> rows;
  std::optional<Matrix> positions;
};

}  // namespace initlab
