// A generative topographic mapping (Bishop, Svensén and Williams, 1998): a mixture of Gaussians whose means,
// the nodes, lie on a smooth sheet. A model is plain data, and holds nothing that follows from the rest of
// it.
//
// Throughout this folder a table has n rows, and the model's space has d dimensions. There are K latent
// points in L dimensions, and M basis functions.

#pragma once

#include <optional>

#include "core/analysis/regression.h"
#include "core/gtm/calibration.h"
#include "core/gtm/convergence.h"
#include "core/gtm/mixture.h"
#include "core/gtm/noise.h"
#include "core/gtm/sheet.h"
#include "core/gtm/space.h"
#include "core/math/random.h"
#include "core/notices.h"

namespace initlab {

struct Gtm {
  Space space;
  Sheet sheet;
  Mixture mixture;
  Noise noise;
  // Only a start that holds rows out can calibrate its map.
  std::optional<Calibration> calibration;
  // A neighbour start gives this to all but a wide table. Only `fill` reads it.
  std::optional<Regression> regression;
  Convergence convergence;
  Seed seed = 0;
  Notices notices;
};

}  // namespace initlab
