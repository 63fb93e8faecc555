#pragma once

#include "core/eigen.h"
#include "core/math/random.h"
#include "core/perceptron/model.h"

namespace initlab {

// The points that a start bisects. Every class must have a row.
struct Anchors {
  Matrix points;  // One per class.
  Row rounding;   // Per column: points that are no further apart than this are equal.
};

Index countClasses(const Labels& labels);

Anchors classCentroids(const Matrix& x, const Labels& labels, Index classes);

// One row of each class: the last class draws first, so that of two, the positive one does, as in MATLAB.
Anchors randomRows(const Matrix& x, const Labels& labels, Index classes, Random& random);

}  // namespace initlab
