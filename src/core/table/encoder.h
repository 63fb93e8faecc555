#pragma once

#include <optional>
#include <vector>

#include "core/eigen.h"
#include "core/math/moments.h"
#include "core/table/fence.h"

// A table comes in the user's columns, with NaN for a gap and a level's number for a category. A model works
// on features: one for each column of numbers, and a 0/1 indicator for each level.

namespace initlab {

enum class Metric { kEuclidean, kCosine };

// The core needs only the length of a column's list of levels. A column of numbers has none.
struct Levels {
  Index length = 0;
};

inline bool holdsNumbers(const std::vector<Levels>& levels, Index column) {
  return levels.empty() || levels[column].length == 0;
}

// Each column's first feature, and then the number of features.
std::vector<Index> featureStarts(const std::vector<Levels>& levels, Index columns);

// A value, such as −9999, that stands for a gap in these columns.
struct GapCode {
  double value = 0;
  std::vector<Index> columns;
};

// Puts a gap in place of each code.
void clearCodes(Matrix& x, const std::vector<GapCode>& codes);

// All that a model keeps of how its table was prepared.
struct Encoder {
  std::optional<Metric> metric;
  std::vector<Levels> levels;  // One for each column, or empty if all hold numbers.
  std::vector<GapCode> gapCodes;
  std::vector<Fence> fences;
  bool standardize = false;
  Scaling scaling;  // Of the features, after the steps above.

  [[nodiscard]] Index features() const { return scaling.mean.size(); }
  // Whether a table's columns are its features as they stand.
  [[nodiscard]] bool onlyScales() const;

  // Each of these three works in place on a moved table, unless it has categories, and leaves NaN for a gap.
  // Features in the user's units.
  [[nodiscard]] Matrix expand(Matrix x) const;
  // The same, with wild values drawn in.
  [[nodiscard]] Matrix tame(Matrix x) const;
  // The same, centred and scaled, so that 0 is a feature's centre.
  [[nodiscard]] Matrix encode(Matrix x) const;

  // From encoded rows back to features in the user's units.
  void decode(Matrix& rows) const;
  // The derivative of each decoded feature at an encoded point.
  [[nodiscard]] Row slopes(const Row& encoded) const;
  // What to add to each encoded row's log-density to have that of its known features in the user's units.
  [[nodiscard]] Row logJacobians(const Matrix& encoded) const;
};

// Puts each feature's value of `centre` in its gaps.
void fillGaps(Matrix& rows, const Row& centre);

}  // namespace initlab
