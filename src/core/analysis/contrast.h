// A condition on one column, such as "is this level" or "is at least this value", and how often some rows and
// the rest meet it.

#pragma once

#include <optional>
#include <vector>

#include "core/eigen.h"

namespace initlab {

enum class ContrastKind { kLevel, kHigh, kLow, kMiddling, kGap };

struct Contrast {
  Index column = 0;
  // How well the condition tells the rows from the rest, from 0 to 1.
  double score = 0;
  ContrastKind kind = ContrastKind::kGap;
  // A level's number, or the value itself in a column of a few numbers.
  double level = 0;
  // The inclusive bounds of a condition on numbers. An open end has none.
  std::optional<double> from{};
  std::optional<double> to{};
  // The shares of the rows and of the rest that meet the condition.
  double share = 0;
  double restShare = 0;
  // Whether the column's numbers may be years, which are printed with no thousands separator.
  bool mayBeYears = false;
  // The range of bins in which the condition holds, before its bounds are rounded.
  int firstBin = 0;
  int lastBin = 0;
};

using Contrasts = std::vector<Contrast>;

}  // namespace initlab
