#pragma once

#include <optional>
#include <vector>

#include "core/math/moments.h"
#include "core/table/encoder.h"
#include "core/table/schema.h"
#include "core/table/wording.h"

namespace initlab {

// What the caller knows of a table. Each list has one entry for each column, or none at all.
struct EncoderOptions {
  // This is empty for 'auto'.
  std::optional<bool> standardize;
  Metric metric = Metric::kEuclidean;
  std::vector<Levels> levels;
  ColumnNames columns;
  // Each column has the number, from 1, of the vector that it is an entry of, or else 0.
  std::vector<Index> vectors;
  std::vector<ColumnOverrides> overrides;
  // This is the table's summary, if that is known already.
  const ColumnSummary* summary = nullptr;

  // Whether to guess. Otherwise every value is taken as it is, and rows of length 1 need no guess either.
  [[nodiscard]] bool isAutomatic() const { return !standardize && metric != Metric::kCosine; }
  [[nodiscard]] Index vectorOf(Index column) const { return vectors.empty() ? 0 : vectors[column]; }
  [[nodiscard]] ColumnOverrides overridesOf(Index column) const {
    return overrides.empty() ? ColumnOverrides{} : overrides[column];
  }
};

}  // namespace initlab
