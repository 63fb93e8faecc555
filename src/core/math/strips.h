// Products in single precision, which has twice the lanes. A strip holds one quantity for a block of rows.

#pragma once

#include <array>
#include <vector>

#include "core/eigen.h"

namespace initlab {

constexpr Index kStripSize = 128;

using Strip = std::array<float, kStripSize>;
using Strips = std::vector<Strip>;

// One term of a linear combination of strips.
struct Term {
  int strip;
  float factor;
};

using Terms = std::vector<Term>;

// Sets `to` to offset + Σ factor × from[strip], held between `low` and `high`.
void combineStrips(Strip& to, const Strip* from, const Terms& terms, float offset, float low, float high);

// Multiplies each of `count` strips by `factors`, row by row.
void scaleStrips(Strip* to, const Strip* from, Index count, const Strip& factors);

// Adds the dot product of a[i] and b[j] to sum(i, j). If a is b, only the lower triangle is kept complete.
void addStripProducts(Matrix& sum, const Strip* a, const Strip* b);

}  // namespace initlab
