#pragma once

#include <optional>
#include <vector>

#include "core/eigen.h"
#include "core/math/moments.h"
#include "core/table/schema.h"
#include "core/table/transform.h"

// A table comes in the user's columns, with NaN for a gap, milliseconds since 1970 for a date, and a level's
// index for a category. A model works on features: one for each column of numbers, and 0/1 indicators for a
// category.

namespace initlab {

enum class Metric { kEuclidean, kCosine };

// How a category becomes features. The levels themselves stay in JavaScript.
struct Levels {
  // The number of levels, which is 0 for a column of numbers.
  Index length = 0;
  // The number of levels, at the end of the list, that share one indicator.
  Index pooled = 0;
  // Whether the indices of the two levels are read as the numbers 0 and 1, with no indicators.
  bool isFlag = false;

  [[nodiscard]] Index indicators() const { return isFlag ? 0 : length - pooled + (pooled > 0 ? 1 : 0); }
};

inline bool holdsNumbers(const std::vector<Levels>& levels, Index column) {
  return levels.empty() || levels[column].indicators() == 0;
}

// The index of each column's first feature, followed by the number of features.
std::vector<Index> featureStarts(const std::vector<Levels>& levels, Index columns);

// A value, such as −9999, that stands for a gap in these columns.
struct GapCode {
  double value = 0;
  std::vector<Index> columns;
};

// A transform, and the feature that it acts on.
struct Fence {
  Index feature = 0;
  Transform transform;
};

// Puts a gap in place of each code.
void clearCodes(Matrix& x, const std::vector<GapCode>& codes);

// Each feature's lowest and highest value in the fitted table, in the user's units.
struct Ranges {
  Row lowest;
  Row highest;
};

// Turns a table's rows into features. It holds a schema in a form that is quick to apply, and the fitted
// table's means and scales. It guesses nothing.
struct Encoder {
  // The schema to show to the user. Only a newly fitted encoder has it, and encoding never reads it.
  Schema schema;
  std::optional<Metric> metric;
  // Each column's levels. The list is empty if every column holds numbers.
  std::vector<Levels> levels;
  std::vector<GapCode> gapCodes;
  std::vector<Fence> fences;
  bool standardize = false;
  // Whether it was fitted with standardize: 'auto'. A network then centres its features even if it scales
  // none, and a feature that was constant stays so.
  bool automatic = false;
  std::optional<Ranges> ranges;  // A model that was written by hand has none.
  // The centring and scaling of the transformed features.
  Scaling scaling;

  [[nodiscard]] Index features() const { return scaling.mean.size(); }
  [[nodiscard]] bool isHeldConstant(Index feature) const {
    return automatic && ranges && ranges->lowest[feature] == ranges->highest[feature];
  }
  // Whether centring and scaling are all that it does, so that the table's columns are its features.
  [[nodiscard]] bool onlyScales() const;

  // Encoding has three stages, and each includes those before it. They leave NaN for a gap, and work in place
  // on a table that is moved in, unless it has categories.
  // 1. Codes become gaps, and categories become indicators.
  [[nodiscard]] Matrix expand(Matrix x) const;
  // 2. The fences' transforms are applied, and a feature that was constant keeps its value.
  [[nodiscard]] Matrix transform(Matrix x) const;
  // 3. The features are centred and scaled.
  [[nodiscard]] Matrix encode(Matrix x) const;

  // Undoes stages 3 and 2, which gives features in the user's units.
  void decode(Matrix& rows) const;
  // Clamps a value to the feature's range.
  [[nodiscard]] double withinRange(Index feature, double value) const;
  // The derivative of each decoded feature at an encoded point.
  [[nodiscard]] Row slopes(const Row& encoded) const;
  // Each encoded row's log-Jacobian, over its known features. Adding it to a log-density in encoded units
  // gives that in the user's.
  [[nodiscard]] Row logJacobians(const Matrix& encoded) const;
};

// Puts each feature's value of `centre` in its gaps.
void fillGaps(Matrix& rows, const Row& centre);

}  // namespace initlab
