// The first stage of a start. It draws the rows that the start is made from, so that its cost stops growing
// with the table, and brings them into the space that the model works in.

#pragma once

#include "core/eigen.h"
#include "core/gtm/space.h"
#include "core/math/rows.h"

namespace initlab {

// A reduction's axes come from at most this many rows, which is 40 for each axis. Raising it makes the lesser
// axes truer, in linear time.
constexpr Index kMostRowsForAxes = 1'600;

struct SampleOptions {
  // The most rows to draw.
  Index rows;
  // The number of principal axes to reduce them to, or 0 to keep every feature.
  Index axes;
  // In a longer table, this share of the sample is its most remote rows, so that a rare cluster gets its
  // island. Without them, nine in ten new rows of such clusters look like outliers. Raising it makes room for
  // more clusters, and takes it from the other rows.
  double remoteShare = 0.1;
  // A row's remoteness is measured from this many others. Raising it finds rare clusters that are nearer to
  // common ones, and slows a pass over the whole table.
  Index remotenessPivots = 512;
};

struct Sample {
  // The indices of the sampled rows in the user's table.
  Indices rows;
  // The same rows in the model's space, with their gaps imputed.
  Matrix points;
  // The number of rows that were drawn at random. They come first, and the remote ones follow.
  Index drawn = 0;
  // The number of the table's rows that each stands for, over that of a row drawn at random.
  Row weights;
};

// Lists the rows that have a known cell, in the table's order.
Indices informativeRows(const Matrix& x, const Encoder& encoder, bool hasGaps);

// Samples those rows. If there are axes, it also gives the space its reduction.
Sample drawSample(const Matrix& x, bool hasGaps, const SampleOptions& options, Space& space);

// Finds axes from the first of the listed rows. The variance is left for the caller to set.
Reduction fitReduction(const Matrix& x, RowList rows, const Encoder& encoder, Index axes);

}  // namespace initlab
