// A linear regression of any features of a table on all the others, for filling gaps. It is kept as a
// Gaussian over the encoded rows, whose conditionals are those regressions. Where a table is not linear, a
// row is better regressed about the mean of its neighbours than about the table's, and this also measures by
// how much.

#pragma once

#include <optional>
#include <vector>

#include "core/eigen.h"
#include "core/math/gaussian.h"
#include "core/table/encoder.h"

namespace initlab {

// A feature with a transform has the means of this many equal parts of its sorted values.
constexpr Index kQuantileBins = 32;

struct Regression {
  // The number of rows that it was fitted to.
  Count rows = 0;
  Row mean;
  // The covariance's lower triangle, row by row.
  Row covariance;
  // For each of the encoder's transforms in turn, its feature's quantile bins, in the user's units.
  Row quantiles;
  // A row's centre should be this share of the way from the table's mean to that of its neighbours.
  double locality = 0;
};

// Gives nothing for a table that is so wide that the covariance would outweigh the rest of a model. If `last`
// was fitted to the same table, it is given back.
std::optional<Regression> fitRegression(const Encoder& encoder, const Matrix& x,
                                        const std::optional<Regression>& last = std::nullopt);

// Gives, for each row, a weighted mean of the points that are nearest in its known features. `own` is as for
// findNearest.
Matrix neighbourMeans(const Matrix& points, const Matrix& rows, const Indices& own);

// Unpacks the lower triangle.
Matrix covarianceOf(const Regression& regression);

}  // namespace initlab
