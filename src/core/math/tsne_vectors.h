#pragma once

#include "core/eigen.h"

namespace initlab {

// A layout's positions or forces, with a row for each point. Single precision is ample for a picture, and
// twice as fast.
using PlaneVectors = Eigen::Array<float, Eigen::Dynamic, 2, Eigen::RowMajor>;

}  // namespace initlab
