// Finds the rows of a table that are most like some others, by exact Euclidean distance.

#pragma once

#include "core/eigen.h"
#include "core/table/encoder.h"

namespace initlab {

// Both have a row for each query, nearest first. Of two rows at one distance, the earlier comes first.
struct SimilarRows {
  Matrix indices;
  Matrix distances;
};

// The points have no gaps, and a query's gaps are left out of its distances. `own` is empty, or has each
// query's own row among the points, which is never listed. There must be `count` rows to list.
SimilarRows nearestPoints(const Matrix& points, const Matrix& queries, const Indices& own, Index count);

// Does the same for rows in the user's columns. They are compared as they are encoded, with the centre in
// each gap of x.
SimilarRows similarRows(const Encoder& encoder, Matrix x, Matrix queries, const Indices& own, Index count);

}  // namespace initlab
