#pragma once

#include "core/eigen.h"
#include "core/table/encoder.h"

namespace initlab {

// What a classifier's weights read: tamed features in the user's units, with each one's mean in its gaps.
Matrix classifierInputs(const Encoder& encoder, Matrix x);

}  // namespace initlab
