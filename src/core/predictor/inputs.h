// What a predictor's network reads of a row.

#pragma once

#include <vector>

#include "core/predictor/calendar.h"
#include "core/table/encoder.h"

namespace initlab {

// A category's cell for a level that the model has never seen. Its inputs are gaps, but it sets no gap flag.
constexpr double kUnseenLevel = -1;

// A column that the encoder transforms, in its own units and standardised, for effects that are linear there.
struct UntransformedInput {
  Index column = 0;
  double mean = 0;
  double scale = 1;
};

// Target encoding, for the levels of a category that share one indicator.
struct LevelStatistics {
  Index column = 0;
  // A row for each pooled level: its effect on each of the network's outputs, and then how common it is.
  Matrix values;
};

// The inputs come in the order of these fields, beginning with the encoder's features.
struct PredictorInputs {
  Encoder encoder;
  // The features that have a gap flag, which is 1 where the cell is missing.
  std::vector<Index> flagged;
  std::vector<UntransformedInput> untransformed;
  std::vector<Calendar> calendars;
  std::vector<LevelStatistics> levelStatistics;
  // The network sees each input only within these.
  Ranges bounds;

  [[nodiscard]] Index columns() const;
  // The column that each input comes from.
  [[nodiscard]] std::vector<int> inputColumns() const;
  // The inputs that each column gives.
  [[nodiscard]] std::vector<std::vector<int>> inputsOfColumns() const;
  [[nodiscard]] bool isDate(Index column) const;

  // Gives the inputs with NaN for each gap, and not yet within the bounds.
  [[nodiscard]] Matrix rowsOf(Matrix x) const;
  // Brings each input within its bounds. Gaps stay.
  void clamp(Matrix& rows) const;
  // Does the same, and gives how far each input lay beyond them.
  [[nodiscard]] Matrix takeExcess(Matrix& rows) const;
};

// A column's cells that are not gaps, in ascending order.
Row knownAscending(const Matrix& x, Index column);

// Writes the inputs of one level, which are 0 if it has an indicator of its own.
void writeLevelStatistics(const Matrix& values, const Levels& levels, double level, double* inputs);

}  // namespace initlab
