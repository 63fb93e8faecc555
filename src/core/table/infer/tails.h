#pragma once

#include <optional>
#include <utility>

#include "core/math/moments.h"
#include "core/table/infer/sorted_column.h"
#include "core/table/transform.h"

// The two rules for tails. A skewed column gets a logarithm. In any other, values far outside the bulk are
// drawn in.

namespace initlab {

// Only a column whose moments are far from a normal one's is sorted and judged by the rules.
bool hasHeavyTails(const ColumnSummary& summary, Index column);

struct Tails {
  std::optional<Transform> transform;
  // The values outside these are wild. A skewed column has none.
  std::optional<std::pair<double, double>> ordinaryRange;
};

Tails judgeTails(SortedValues values);

// The shifted logarithm for a column that has a long upper tail. Nothing if the column is constant.
std::optional<Transform> logarithmFor(SortedValues values);

}  // namespace initlab
