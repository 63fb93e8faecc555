// The last stage of the neighbour start. It fits a sheet to the layout, and takes its noise and its
// calibration from held-out rows.

#pragma once

#include "core/eigen.h"
#include "core/gtm/model.h"
#include "core/gtm/options.h"
#include "core/gtm/start/landmarks.h"
#include "core/gtm/start/sample.h"

namespace initlab {

// `positions` has each landmark's position in the latent space. The model comes with its space, its prior and
// its noise floor, and is given back complete.
Gtm fitSheetToLayout(Gtm model, const Matrix& x, const Sample& sample, const Landmarks& landmarks,
                     Matrix positions, const GtmOptions& options);

}  // namespace initlab
