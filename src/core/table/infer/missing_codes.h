#pragma once

#include <vector>

#include "core/table/infer/sorted_column.h"

namespace initlab {

// The rule for codes: a negative value that repeats, and stands alone far below the rest, is missing.
// Gives those values, ascending. No positive value is ever one, because it could be real.
std::vector<double> findMissingCodes(SortedValues values);

// Whether the highest value repeats, and is further from the next than the rest span, as 99999 often is.
bool mayEndInCode(SortedValues values);

}  // namespace initlab
