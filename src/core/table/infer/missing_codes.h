#pragma once

#include <vector>

#include "core/table/infer/sorted_column.h"

namespace initlab {

// Negative values that repeat, and stand alone far below the rest. Each list is ascending.
struct LowValues {
  // The values of a conventional form, such as −9999, which are taken for gaps.
  std::vector<double> codes;
  // The others, which could be refunds or longitudes, and are kept.
  std::vector<double> possibleCodes;
};

// No positive value is ever a code, because it could be real.
LowValues findLowValues(SortedValues values);

// Whether the highest value repeats, and is further from the next than the rest span, as 99999 often is.
bool mayEndInCode(SortedValues values);

}  // namespace initlab
