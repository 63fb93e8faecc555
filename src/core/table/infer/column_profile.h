#pragma once

#include <optional>
#include <vector>

#include "core/eigen.h"
#include "core/math/moments.h"
#include "core/table/infer/tails.h"
#include "core/table/infer/units.h"
#include "core/table/table_options.h"

namespace initlab {

// What the rules for codes and for tails have found in one column of numbers, or what the user has settled.
struct ColumnProfile {
  std::vector<double> missing;
  Count missingCells = 0;
  // A value that is kept, though it looks like a code.
  std::optional<double> possibleCode;
  Tails tails;

  // The fields from here on leave out the missing values.
  ColumnStatistics statistics;
  // The number of different values, as in ColumnSchema.
  Index distinct = 1;
  // Whether `guessTails` has anything to judge.
  bool hasTailsToJudge = false;
};

// Finds the column's codes, and takes the user's transform. `summary` is that of x. Most columns are settled
// by it alone, and only the others are sorted.
ColumnProfile profileColumn(const Matrix& x, Index column, const ColumnSummary& summary,
                            const EncoderOptions& options);

// Applies the rules for tails. It is a separate step because it sorts the column, which pixels are spared.
void guessTails(ColumnProfile& profile, const Matrix& x, const ColumnSummary& summary,
                const EncoderOptions& options);

}  // namespace initlab
