// The two methods that `leadingEigenpairs` chooses between. Their arguments are the same as its own.

#pragma once

#include <optional>

#include "core/eigen.h"
#include "core/math/linear_algebra.h"

namespace initlab {

// Eigen's full decomposition, of which the leading `count` pairs are kept.
Spectrum denseEigenpairs(const Matrix& lower, Index count);

// Lanczos's method, run until it is as exact as a full decomposition. It gives nothing where that would be as
// quick. Eigen has no such solver, and tests/bench/kernels.cpp measures the gain.
std::optional<Spectrum> lanczosEigenpairs(const Matrix& lower, Index count);

}  // namespace initlab
