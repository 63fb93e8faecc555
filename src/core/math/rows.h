#pragma once

#include <span>

#include "core/eigen.h"

namespace initlab {

using RowList = std::span<const int>;

inline RowList listOf(const Indices& rows) { return {rows.data(), static_cast<size_t>(rows.size())}; }

// The listed rows of x, in that order.
Matrix pickRows(const Matrix& x, RowList rows);

// With zeros added, up to that many rows and to a width of whole lanes.
Matrix paddedToLanes(const Matrix& x, Index rows);

// At most `count` of the numbers below `total`, evenly spaced from 0.
Indices evenlySpaced(Index total, Count count);

// The value that a share of the values lie below, rounded up to one of them.
double quantile(Row values, double share);

void sortAscending(Row& values);

}  // namespace initlab
