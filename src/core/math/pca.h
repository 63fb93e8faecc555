#pragma once

#include "core/eigen.h"
#include "core/math/linear_algebra.h"
#include "core/math/moments.h"

// Principal axes of a matrix, and the limits on one whose axes are wanted. table/pca.h serves users' tables.

namespace initlab {

// The leading variances and axes of the scaled rows. `count` is at most the shorter side of x.
Spectrum principalAxes(const Matrix& x, const Scaling& scaling, Index count);

// How many of the variances are more than rounding.
Index rankOf(const Spectrum& axes);

// Makes each axis's entry of largest magnitude positive. Ties, as of two standardised columns, go to the
// first.
void fixSigns(Matrix& axes);

// The sum of the scaled columns' variances, from their deviations. Refuses a table that has no spread to
// analyse.
double checkedTotalVariance(const Matrix& x, const Row& deviation);

// Refuses a table whose principal axes would take too much time or memory.
void checkSizeForAxes(Index rows, Index cols);

}  // namespace initlab
