#pragma once

#include <optional>
#include <string>
#include <vector>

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
  // These values stand for a gap. They are in ascending order.
  std::vector<double> missing;
  std::optional<Transform> transform;
  Scale scale = Scale::kNone;
  // This multiplies the scaled column.
  double weight = 1;
  // This says whether every value is a whole number.
  bool whole = false;
  // This explains the rest to the user.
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
};

}  // namespace initlab
