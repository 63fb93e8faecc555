// Finds the copies of a row, which must be held out with it, or they would predict it for nothing.

#pragma once

#include <vector>

#include "core/eigen.h"
#include "core/gtm/space.h"

namespace initlab {

// Gives, for each listed row of x, the other rows that equal it or nearly do. A row that recurs very often
// has none: it is one of a few possible rows, and new rows will equal it too.
std::vector<std::vector<int>> findCopiesOf(const Space& space, const Matrix& x, const Indices& rows);

}  // namespace initlab
