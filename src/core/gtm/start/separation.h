// t-SNE leaves some points in clumps that are too tight for a sheet to tell apart, above all where many are
// equally far from each other, as the levels of a category are. This opens such clumps.

#pragma once

#include "core/eigen.h"

namespace initlab {

// Pushes apart the points that are much closer than an even spacing would put them. The layout keeps its
// extent.
Matrix separated(const Matrix& positions);

}  // namespace initlab
