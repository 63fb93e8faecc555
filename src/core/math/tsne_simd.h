#pragma once

#include "core/math/internal/vector_types.h"

namespace initlab::simd {

inline float sumOf(Quad lanes) { return (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]); }

}  // namespace initlab::simd
