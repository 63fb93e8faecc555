#pragma once

#include "core/eigen.h"
#include "core/table/encoder.h"

namespace initlab {

// The features that a classifier's weights multiply: transformed but not scaled, with the mean in each gap.
Matrix classifierInputs(const Encoder& encoder, Matrix x);

}  // namespace initlab
