// Finds the cells of new rows that a predictor knows little about.

#pragma once

#include "core/predictor/inputs.h"

namespace initlab {

// The row and the column of each cell that is missing, an unseen level or out of range, row by row.
struct UnfamiliarCells {
  Indices rows;
  Indices columns;
};

// Each code for a gap must have been cleared from x.
UnfamiliarCells findUnfamiliar(const PredictorInputs& inputs, const Matrix& x);

}  // namespace initlab
