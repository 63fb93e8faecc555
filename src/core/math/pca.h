// Principal axes of a matrix, and the limits on one whose axes are wanted. table/pca.h serves users' tables.

#pragma once

#include "core/eigen.h"
#include "core/math/linear_algebra.h"
#include "core/math/moments.h"

namespace initlab {

// Gives the leading variances and axes of the scaled rows. `count` is at most the shorter side of x. Each
// axis is signed so that its entry of largest magnitude is positive.
Spectrum principalAxes(const Matrix& x, const Scaling& scaling, Index count);

// Gives nearly those axes for rows that are centred, at a cost that is linear in both sides of x. They hold
// within 1% of the variance that the exact ones would. tests/bench/kernels.cpp measures the gain.
Matrix approximateAxes(const Matrix& x, Index count);

// Counts how many of the variances are more than rounding.
Index rankOf(const Spectrum& axes);

// Gives the sum of the scaled columns' variances, from their deviations. Refuses a table that has no spread
// to analyse.
double checkedTotalVariance(const Matrix& x, const Row& deviation);

// Refuses a table whose principal axes would take too much time or memory.
void checkSizeForAxes(Index rows, Index cols);

}  // namespace initlab
