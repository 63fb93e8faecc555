// Chooses rows of a table by their numbers, copies them out, and ranks values.

#pragma once

#include <span>
#include <vector>

#include "core/eigen.h"

namespace initlab {

using RowList = std::span<const int>;

inline RowList listOf(const Indices& rows) { return {rows.data(), static_cast<size_t>(rows.size())}; }

// Copies the listed rows of x, in that order.
Matrix pickRows(const Matrix& x, RowList rows);

// Gives 0 to total − 1.
Indices allRows(Index total);

// Draws at most `count` of the rows without replacement, in an order that is random but the same on every
// run.
Indices fixedSample(Indices rows, Index count);

struct DistinctRows {
  // The rows that equal no earlier one.
  std::vector<int> firsts;
  // For each row that was read, the place in `firsts` of the row that it equals.
  std::vector<int> numbers;
};

// Reads x from the top, until it ends or `most` distinct rows are found.
DistinctRows findDistinctRows(const Matrix& x, Index most);

// Gives the value that a share of the values lie below, rounded up to one of them.
double quantile(Row values, double share);

void sortAscending(Row& values);

}  // namespace initlab
