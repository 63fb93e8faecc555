// The start of Bishop, Svensén and Williams (1998): an equal mixture on a flat sheet, which lies on the rows'
// principal plane or is drawn at random.

#pragma once

#include <optional>

#include "core/eigen.h"
#include "core/gtm/model.h"
#include "core/gtm/options.h"

namespace initlab {

// The model comes with its encoder and its noise floor, and gets its sheet, its noise variance and any
// reduction that the options ask for. `deviation` has the standard deviation of each encoded feature of x.
void startFlat(const Matrix& x, const Row& deviation, bool hasGaps, const GtmOptions& options,
               std::optional<Index> askedDimensions, Gtm& model);

}  // namespace initlab
