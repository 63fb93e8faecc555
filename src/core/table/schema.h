#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/eigen.h"
#include "core/table/transform.h"

// How each column of a table is to be read. `inferSchema` makes one, and `fitEncoder` applies it. The role of
// a column, which depends on its text, has been settled before the table reaches the core.

namespace initlab {

// What a column is divided by.
enum class Scale {
  kOwn,     // Its standard deviation.
  kShared,  // The largest standard deviation among the columns that share its unit.
  kRange,   // Its range over √2, so that two values stand as far apart as two levels of a category.
  kNone,
};

struct ColumnSchema {
  // The values that stand for a gap, ascending.
  std::vector<double> missing;
  std::optional<Transform> transform;
  Scale scale = Scale::kNone;
  // The factor on the scaled column.
  double weight = 1;
  // Whether every value is a whole number.
  bool whole = false;
  // The number of cells that are not missing.
  Count known = 0;
  // The number of different values. It is exact up to 2, and up to 10 if they are whole.
  Index distinct = 0;
  // The explanation for the user.
  std::string reason;
};

using Schema = std::vector<ColumnSchema>;

enum class TransformKind { kNone, kLog };

// What the user has settled about one column. The rest is inferred.
struct ColumnOverrides {
  std::optional<std::vector<double>> missing;
  std::optional<Transform> transform;
  std::optional<TransformKind> transformKind;
  std::optional<Scale> scale;
  std::optional<double> weight;

  [[nodiscard]] bool declaresTransform() const { return transform || transformKind; }
};

}  // namespace initlab
