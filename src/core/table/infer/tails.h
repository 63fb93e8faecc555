#pragma once

#include <optional>
#include <utility>

#include "core/math/moments.h"
#include "core/table/infer/sorted_column.h"
#include "core/table/transform.h"

// The two rules for tails. A skewed column gets a logarithm. In any other, outliers are drawn in.

namespace initlab {

// Only a column whose moments are far from a normal one's is sorted and judged by the rules.
bool hasHeavyTails(const ColumnSummary& summary, Index column);

struct Tails {
  std::optional<Transform> transform;
  // The lowest and highest value that is no outlier, if outliers are what the transform is for.
  std::optional<std::pair<double, double>> inlierRange;
};

Tails judgeTails(SortedValues values);

// The shifted logarithm for a column that has a long upper tail. Nothing if the column is constant.
std::optional<Transform> logarithmFor(SortedValues values);

}  // namespace initlab
