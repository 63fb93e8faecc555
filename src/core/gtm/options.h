// What a caller may ask of a new map. An option that is left out is chosen from the table.

#pragma once

#include <optional>

#include "core/eigen.h"
#include "core/gtm/model.h"
#include "core/gtm/start/neighbour_options.h"
#include "core/math/random.h"
#include "core/table/fit_encoder.h"

namespace initlab {

enum class Start { kNeighbours, kPca, kRandom };

struct GtmOptions {
  [[nodiscard]] bool isRegular() const { return !sample || sample == LatentSample::kRegular; }
  // A caller who chooses the sheet gets a flat start by default, as in Netlab.
  [[nodiscard]] bool choosesSheet() const {
    return sample || latent || centres || latentDim || basis || width;
  }

  [[nodiscard]] bool wantsNeighbours() const { return start ? start == Start::kNeighbours : !choosesSheet(); }
  // A neighbour start has a sheet of splines, unless the caller asks for something that they lack.
  [[nodiscard]] bool allowsSplines() const { return isRegular() && !(latent || centres || basis || width); }

  std::optional<LatentSample> sample;
  // Each of these two has one or two sides for a regular sample, and otherwise one count.
  std::optional<Sides> latent;
  std::optional<Sides> centres;
  std::optional<Count> latentDim;
  std::optional<Basis> basis;
  // A factor on the variance of Gaussian basis functions.
  std::optional<double> width;
  // The precision α of the prior on the weights.
  std::optional<double> prior;
  std::optional<Start> start;
  // The number of principal axes to work in, or 0 to keep every feature.
  std::optional<Count> reduce;
  // Progress reports show where this many rows lie.
  Count preview = 0;
  // Rows with one number are held out together. It is empty, or has an entry for each row.
  Indices groups;
  Seed seed = 0;
  EncoderOptions table;
  NeighbourStartOptions neighbours;
};

}  // namespace initlab
