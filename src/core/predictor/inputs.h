// What a predictor's network reads of a row: its encoded features, and which of them were gaps.

#pragma once

#include <vector>

#include "core/table/fit_encoder.h"

namespace initlab {

// How far past the table's range, as a share of that range, a feature or a predicted number may go.
constexpr double kRangeMargin = 0.25;

struct PredictorInputs {
  Encoder encoder;
  Ranges bounds;               // Each encoded feature is held within these.
  std::vector<Index> flagged;  // Each of these features adds an input, which is 1 where it has a gap.

  // Takes the table over.
  [[nodiscard]] Matrix rowsOf(Matrix x) const;
  // For each input, the number of the user's column that it comes from. A vector is one column.
  [[nodiscard]] Indices owners(const EncoderOptions& options, Index columns) const;
};

PredictorInputs fitInputs(const Matrix& x, const EncoderOptions& options, Notices& notices);

}  // namespace initlab
