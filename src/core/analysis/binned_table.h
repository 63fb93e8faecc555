// A table with each cell replaced by the number of its bin, so that sets of rows can be compared by counting.
// A category has a bin for each level, and a column of numbers has one for each value of a sample.

#pragma once

#include <vector>

#include "core/eigen.h"
#include "core/math/rows.h"
#include "core/table/encoder.h"

namespace initlab {

// All that it takes to compare a table's cells as they stand.
struct CellCodes {
  std::vector<Levels> levels;
  std::vector<GapCode> gapCodes;
  // The columns that hold milliseconds since 1970.
  std::vector<Index> dates;
};

struct BinnedColumn {
  // Gives the number of the rows in each bin.
  [[nodiscard]] Row countBins(RowList rows) const;
  // Gives the number of bins that can be named by one value: all of a category's, and those of a column of a
  // few numbers, such as cylinders or flags.
  [[nodiscard]] int levelCount() const;
  // Gives a level's number, or the value itself in a column of a few numbers.
  [[nodiscard]] double levelOf(int bin) const { return isCategory ? bin : cuts[bin]; }
  [[nodiscard]] bool mayHoldYears() const;

  bool isCategory = false;
  bool isDate = false;
  // Each row's number or level, or NaN.
  Row values;
  // The inclusive upper edge of each bin of numbers. One more bin lies above the last. A category has no
  // cuts.
  Row cuts;
  // The bin of the gaps, which is the last.
  int gapBin = 0;
  // Each row's bin.
  std::vector<int> bins;
};

std::vector<BinnedColumn> binColumns(const CellCodes& codes, Matrix x);

}  // namespace initlab
