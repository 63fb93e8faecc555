// What sets some rows apart from the rest. Each column offers the one condition, such as "is this level" or
// "is above this value", whose share differs most between the two. That difference is Youden's J, and for a
// column of numbers the Kolmogorov-Smirnov statistic, so one scale serves every kind of column, in any unit.

#pragma once

#include <vector>

#include "core/eigen.h"
#include "core/table/encoder.h"

namespace initlab {

enum class ContrastKind { kLevel, kHigh, kLow, kMiddling, kGap };

struct Contrast {
  Index column = 0;
  // It is from 0 to 1.
  double score = 0;
  ContrastKind kind = ContrastKind::kGap;
  // For a level, this is its number, or the value itself in a column of a few numbers.
  double level = 0;
  // These shares of the rows and of the rest meet the condition. For a level or a gap, either may be larger.
  double share = 0;
  double restShare = 0;
  // The condition holds in these bins, and those between them.
  int firstBin = 0;
  int lastBin = 0;
};

using Contrasts = std::vector<Contrast>;

// Both functions take each row's group, from 0, or −1 for none. They read only the encoder's levels and its
// codes for a gap.

// Gives each column's contrast between group 0 and the rest.
Contrasts explainGroup(const Encoder& encoder, Matrix x, const Indices& groups);

// Gives each group a few contrasts that together pick it out. The first is its best. Each later one is the
// best against the other rows that the earlier ones let through, so it never says the same thing again.
std::vector<Contrasts> describeGroups(const Encoder& encoder, Matrix x, const Indices& groups);

}  // namespace initlab
