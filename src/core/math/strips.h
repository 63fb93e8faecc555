// Products in single precision, which has twice the lanes. A strip holds one quantity for a block of rows.
// tests/bench/kernels.cpp measures them against Eigen's.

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

// to = max(offset + Σ factor × from[strip], floor)
void combineStrips(Strip& to, const Strip* from, const Terms& terms, float offset, float floor);

// to = max(to − max(weight × from + bias, 0), 0)
void subtractRelu(Strip& to, const Strip& from, float weight, float bias);

// to += factor × weights × from, row by row.
void addWeightedStrip(Strip& to, float factor, const Strip& weights, const Strip& from);

// Multiplies each of `count` strips by `factors`, row by row.
void scaleStrips(Strip* to, const Strip* from, Index count, const Strip& factors);

float dotStrips(const Strip& a, const Strip& b);

// Gives Σ weight × value and Σ weight × value².
std::array<float, 2> weightedPowerSums(const Strip& values, const Strip& weights);

// Adds the dot product of a[i] and b[j] to sum(i, j).
void addStripProducts(Matrix& sum, const Strip* a, const Strip* b);

// Does the same for a with itself, from `firstRow` down. Only the lower triangle is kept complete.
void addStripGram(Matrix& sum, const Strip* a, Index firstRow);

}  // namespace initlab
