#pragma once

#include <optional>
#include <vector>

#include "core/eigen.h"
#include "core/notices.h"
#include "core/table/encoder.h"
#include "core/table/survey.h"
#include "core/table/wording.h"

namespace initlab {

struct EncoderOptions {
  std::optional<bool> standardize;  // Nothing is 'auto'.
  Metric metric = Metric::kEuclidean;
  std::vector<Levels> levels;
  ColumnNames columns;
};

struct FittedEncoder {
  Encoder encoder;
  Row deviation;  // Of each encoded feature, over its known cells. Exactly 0 if it is constant.
  bool hasGaps = false;
  Notices notices;
};

// Reads x without copying it.
FittedEncoder fitEncoder(const Matrix& x, const EncoderOptions& options);

}  // namespace initlab
