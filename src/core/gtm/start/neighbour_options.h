// What a caller may ask of the neighbour start. Each stage's other settings are beside it, and
// docs/map-method.md has the method.

#pragma once

#include <optional>

#include "core/eigen.h"

namespace initlab {

struct NeighbourStartOptions {
  // At most this many rows are laid out, and the distinct ones are the landmarks. Raising it gives a long
  // table finer detail and a larger model.
  Index landmarks = 20'000;
  // Each point's effective number of neighbours (van der Maaten and Hinton, 2008). Raising it favours large
  // structures over small ones, and takes longer.
  std::optional<double> perplexity;
  // The factor on the attraction in the end. Raising it tightens the islands and widens the sea between them
  // (Böhm, Berens and Kobak, 2022).
  std::optional<double> exaggeration;
};

// Each gives the caller's choice, or else the default for a layout of that many points.
double perplexityFor(Index points, const NeighbourStartOptions& options);
double exaggerationFor(Index points, const NeighbourStartOptions& options);

}  // namespace initlab
