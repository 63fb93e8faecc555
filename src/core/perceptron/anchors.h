#pragma once

#include "core/eigen.h"
#include "core/math/random.h"
#include "core/perceptron/model.h"

namespace initlab {

// The points that a start bisects. Every class must have a row.
struct Anchors {
  Matrix points;  // A row for each class.
  Row rounding;   // Each column's rounding error. Points that are no further apart than this are equal.
};

Index countClasses(const Labels& labels);

Anchors classCentroids(const Matrix& x, const Labels& labels, Index classes);

// Draws one row of each class. The last class draws first, as the positive one does in MATLAB.
Anchors randomRows(const Matrix& x, const Labels& labels, Index classes, Random& random);

}  // namespace initlab
