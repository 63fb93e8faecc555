// Distances between rows.

#pragma once

#include "core/eigen.h"

namespace initlab {

double squaredDistance(const double* a, const double* b, Index length);

// Leaves out the query's gaps.
double squaredDistanceOverKnown(const double* query, const double* point, Index length);

Row squaredLengths(const Matrix& rows);

// Gives the squared distance from one point to each row of `others`.
Row squaredDistances(const Matrix& others, const Row& point);

// Gives the squared distance from each row to its nearest other row.
Row squaredNearestDistances(const Matrix& points);

// sums[k] += |values[k] − value|, which is one coordinate's part in a point's Manhattan distances.
void addAbsoluteDifferences(double* __restrict sums, const double* __restrict values, double value,
                            Index length);

}  // namespace initlab
