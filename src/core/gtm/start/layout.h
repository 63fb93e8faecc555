// Lays points out in one or two dimensions by t-SNE (van der Maaten and Hinton, 2008). It advances a few
// steps at a time, so that the caller can show it or stop it. The attraction stays a little exaggerated to
// the end, which draws clusters into islands.

#pragma once

#include <vector>

#include "core/eigen.h"
#include "core/gtm/start/neighbour_options.h"
#include "core/math/tsne_attraction.h"
#include "core/math/tsne_repulsion.h"
#include "core/math/vec2.h"

namespace initlab {

// The state of the gradient descent. In one dimension every y stays 0.
struct Layout {
  Index dimensions = 0;
  bool hasLightTail = false;
  Attraction attraction;
  Repulsion repulsion;
  int stepsTaken = 0;
  std::vector<Vec2> positions;
  std::vector<Vec2> velocities;
  std::vector<Vec2> gains;
};

// `initial` has a row for each point and a column for each dimension, the first with a variance of about 1. A
// light tail squares t-SNE's kernel.
Layout beginLayout(const Matrix& initial, const std::vector<Edge>& affinities, bool hasLightTail,
                   const NeighbourStartOptions& options);

// Takes that many steps, or those that are left. How the steps are batched changes no bit.
void advanceLayout(Layout& layout, int steps, const NeighbourStartOptions& options);

// Gives the share of its steps that the layout has taken.
double shareDone(const Layout& layout, const NeighbourStartOptions& options);

// Gives the positions as they stand, scaled to fill the latent square but for a margin.
Matrix latentPositions(const Layout& layout, const NeighbourStartOptions& options);

}  // namespace initlab
