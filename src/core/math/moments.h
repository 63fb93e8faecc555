#pragma once

#include <functional>

#include "core/eigen.h"

// The range and moments of each column, and the scaling that follows from them.

namespace initlab {

// Each field has one entry for each column, and leaves out the cells that are NaN. A column that has no other
// cell is 0 throughout.
struct ColumnSummary {
  Row mean{};
  // The sample standard deviation. It is exactly 0 for a column that is constant to rounding.
  Row deviation{};
  Row lowest{};
  Row highest{};
  Row known{};     // The number of cells that are not NaN.
  Row atLowest{};  // The number that equal the lowest.
  Row skewness{};
  Row kurtosis{};  // 3 for a normal column.
};

ColumnSummary summarizeColumns(const Matrix& x);

// The same for a table that is never held whole. `forEachBlock` hands every block of rows to its argument.
using BlockReader = std::function<void(const Matrix&)>;
ColumnSummary summarizeColumns(Index columns, const std::function<void(const BlockReader&)>& forEachBlock);

// It is 0 for no values.
double rootMeanSquare(const Row& values);

struct GroupMeans {
  // The weighted mean of each group's rows, or zeros if it has none.
  Matrix means;
  // The sum of each group's rows' weights.
  Row counts;
};

// `groups` numbers each row's group from 0. A row whose number is negative is in none.
GroupMeans averageByGroup(const Matrix& rows, const Row& weights, const Indices& groups, Index groupCount);

// Whether values that differ by `range` around `level` differ by more than rounding.
bool exceedsRounding(double range, double level);

// Takes rows from the user's units to the centred ones that the algorithms work in.
struct Scaling {
  Row mean;
  Row scale;

  Scaling() = default;
  Scaling(const ColumnSummary& columns, bool standardize);

  void apply(Matrix& rows) const;
  void undo(Matrix& rows) const;
  [[nodiscard]] Matrix applied(const MatrixView& rows) const;
};

}  // namespace initlab
