// Kernels that work on eight points at once. A panel is a row-major array with eight columns, or lanes, one
// for each point. No lane affects another, so a point's result does not depend on which others share its
// panel. tests/bench/kernels.cpp measures the scoring against Eigen's.

#pragma once

#include <array>
#include <span>

#include "core/eigen.h"
#include "core/math/rows.h"

namespace initlab {

constexpr Index kLanes = 8;

using PerLane = std::array<double, kLanes>;
using LanePoints = std::array<const double*, kLanes>;

constexpr Index roundUp(Index count, Index multiple) { return (count + multiple - 1) / multiple * multiple; }

// Gives the largest over the lanes of a × x + b × y.
double largestCombination(double a, const PerLane& x, double b, const PerLane& y);

// Sets each lane of `result` to x − y / divisor + constant. Says whether all are finite.
bool subtractQuotient(const PerLane& x, const PerLane& y, double divisor, double constant, PerLane& result);

// Sums x over the lanes where `mask` is above 0.
double sumWherePositive(const PerLane& x, const PerLane& mask);

// Copies each point into its lane of the panel, which has a row for each coordinate. Gives their squared
// norms.
PerLane packPanel(const LanePoints& points, Matrix& panel);

PerLane squaredLaneNorms(const Matrix& panel);

// Sets `centroid` to the mean of the panel's points, and gives the distance from it to the furthest.
double findCentroid(const Matrix& panel, Row& centroid);

// Sums each lane over the first `count` rows.
PerLane laneSums(const Matrix& panel, Index count);

// Sets each row of `product` to the first `length` cells of that row of `vectors`, times the panel.
void multiplyPanel(const Matrix& vectors, Index length, const Matrix& panel, Matrix& product);

// Sets row k of `scores` to offsets[i] + vectors.row(i) × panel, where i is listed[k]. Gives each lane's
// highest score.
PerLane scoreAgainstPanel(const Matrix& vectors, const Row& offsets, RowList listed, const Matrix& panel,
                          Matrix& scores);

// Subtracts each lane's best from the scores, which have a row for each id. Then moves to the front, in their
// order, the rows and ids that have a lane above −cutoff, and gives their number.
Index keepScoresNearBest(const PerLane& best, double cutoff, std::span<int> ids, Matrix& scores);

// sums[listed[k]] += panel.row(k) · factors
void addLaneDots(const Matrix& panel, const PerLane& factors, RowList listed, Row& sums);

// Sets the first `length` cells of each of the eight rows to that lane's point, times its factor.
void copyScaledPoints(const LanePoints& points, const PerLane& factors, Index length, Matrix& rows);

// sums.row(listed[k]) += panel.row(k) × rows. There are eight `rows`, as wide as `sums`, and that width is a
// multiple of four.
void addPanelTimesRows(const Matrix& panel, const Matrix& rows, RowList listed, Matrix& sums);

}  // namespace initlab
