#pragma once

#include <span>
#include <vector>

#include "core/eigen.h"
#include "core/math/moments.h"

// The rules read a column through its order statistics, which depend neither on the order of the rows nor,
// but for a factor, on the column's unit.

namespace initlab {

// A column's known values, ascending.
using SortedValues = std::span<const double>;

// Sorts a column's known values, the lowest of which the caller has already found.
std::vector<double> sortedColumn(const Matrix& x, Index column, double lowest);

// The value that this share of the values lies below. There must be at least one.
double valueAtShare(SortedValues values, double share);

// The first includes its bounds, and the other two do not.
SortedValues valuesWithin(SortedValues values, double low, double high);
SortedValues valuesAbove(SortedValues values, double bound);
SortedValues valuesBelow(SortedValues values, double bound);

// Whether a is above a positive b by more than rounding. Whole numbers often tie with a rule's threshold, and
// must still tie after a change of unit.
bool clearlyExceeds(double a, double b);

// The summary of a table that has these values as its one column.
ColumnSummary summarizeColumn(SortedValues values);

}  // namespace initlab
