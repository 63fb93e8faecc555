// The parts of a predictor's inputs that are measured on the rows that it is fitted to.

#pragma once

#include <vector>

#include "core/predictor/fit/examples.h"
#include "core/predictor/fit/training_table.h"

namespace initlab {

// How far past the table's range, as a share of that range, the network's inputs and values may go. Raising
// it trusts the network further from its rows. With no margin, rows beyond the range err 5% more, and with no
// bound one wild cell can double a table's log loss.
constexpr double kRangeMargin = 0.25;

struct FittedInputs {
  PredictorInputs inputs;
  // The inputs of the rows, with NaN for a gap.
  Matrix rows;
  // The least and the greatest of each input.
  Ranges ranges{};
  // The inputs of cycles that the rows do not go round twice.
  std::vector<int> unrepeatedCycles{};
};

// The rows must come in a random order.
FittedInputs fitInputs(const TrainingTable& table, RowList rows);

// Measures all of the background but its prior, which each fit takes from its own targets.
Background fitBackground(const TrainingTable& table);

// `inputs` has the listed rows of the table, with no gaps.
Examples examplesOf(const TrainingTable& table, ScaleKind scale, RowList rows, const Matrix& inputs);

// Which inputs a model reads of each column that the encoder transforms. It reads all the others.
enum class Reading { kTransformed, kUntransformed, kBoth };

std::vector<int> inputsToRead(const PredictorInputs& inputs, Reading reading);

// The input of each calendar's date, which is its position in time.
std::vector<int> positionsInTime(const PredictorInputs& inputs);

// The index of the first untransformed input. The others follow in the order of the encoder's fences.
Index firstUntransformedInput(const PredictorInputs& inputs);
// The index of the first input of the calendars.
Index firstCycleInput(const PredictorInputs& inputs);

}  // namespace initlab
