// Chooses hidden units one after another, each the best of a few that are drawn from pairs of rows. This is
// the matching pursuit of Mallat and Zhang (1993).

#pragma once

#include <vector>

#include "core/predictor/fit/row_sample.h"
#include "core/predictor/fit/units.h"

namespace initlab {

struct SamplingOptions {
  // At most this many units are added.
  Index units = 0;
  // How much the fit so far depends on each feature. No unit reads one whose relevance is 0.
  Row relevance;
  bool hasCuts = true;
};

void sampleUnits(std::vector<Unit>& units, RowSample sample, const SamplingOptions& options, Random& random);

}  // namespace initlab
