// How the nodes share the density, and which of their terms are worth summing. A cutoff of c drops each term
// that is below e^−c of the largest for its row.

#pragma once

#include <algorithm>
#include <optional>

#include "core/eigen.h"

namespace initlab {

// A term this far down is under 2.4e-16 of the largest, and is lost when added to it.
constexpr double kRoundingCutoff = 36;
// In the many dimensions of a reduced table a third of the nodes would be within that, and on a sheet of
// splines thousands. So there terms below 2e-9 go too. Raising it makes densities more exact, and slower.
constexpr double kShortCutoff = 20;

// Gives the `exactNodes` of a sheet of splines with this many axes. An exact score takes axes² products.
inline Index exactNodesFor(Index axes) {
  // Raising this makes the log-density of a row with gaps more exact where its posterior is broad, and
  // slower.
  constexpr Index kProductsPerRow = 100'000;
  // Finding the row's precision already costs as much as one score for each axis.
  return std::max(kProductsPerRow / (axes * axes), axes);
}

struct Mixture {
  // Gives the proportions, or equal ones if there are none, up to a common factor.
  [[nodiscard]] Row relativeProportions(Index nodes) const { return proportions.value_or(Row::Ones(nodes)); }

  // The K mixing proportions sum to 1, and training leaves them alone. A node whose proportion is 0 is
  // inactive.
  std::optional<Row> proportions;
  double cutoff = kRoundingCutoff;
  // A landscape averages over the rows at each node, where even a row's least term may be the node's largest.
  // Without this cutoff, every row has a say at every node.
  std::optional<double> landscapeCutoff;
  // In a reduced map, a row with gaps is scored exactly at this many of its likeliest nodes, and to second
  // order at the rest (em/row_scorer.cpp). Without it, every score is exact.
  std::optional<Index> exactNodes;
};

}  // namespace initlab
