#include "core/predictor/inputs.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/math/rows.h"
#include "core/table/cells.h"

namespace initlab {

Row knownAscending(const Matrix& x, Index column) {
  Row known(x.rows());
  Index count = 0;
  for (Index i = 0; i < x.rows(); ++i) {
    if (!std::isnan(x(i, column))) known[count++] = x(i, column);
  }
  known.conservativeResize(count);
  sortAscending(known);
  return known;
}

void writeLevelStatistics(const Matrix& values, const Levels& levels, double level, double* inputs) {
  const double place = level - static_cast<double>(levels.length - levels.pooled);
  if (place >= 0) {
    std::copy_n(rowData(values, static_cast<Index>(place)), values.cols(), inputs);
  } else {
    std::fill_n(inputs, values.cols(), std::isnan(level) ? kGap : 0);
  }
}

Index PredictorInputs::columns() const {
  return encoder.levels.empty() ? encoder.features() : std::ssize(encoder.levels);
}

std::vector<int> PredictorInputs::inputColumns() const {
  const std::vector<Index> starts = featureStarts(encoder.levels, columns());
  std::vector<int> result;
  const auto add = [&](Index count, Index column) {
    result.insert(result.end(), count, static_cast<int>(column));
  };
  for (Index column = 0; column < columns(); ++column) add(starts[column + 1] - starts[column], column);
  for (const Index feature : flagged) add(1, result[feature]);
  for (const UntransformedInput& input : untransformed) add(1, input.column);
  for (const Calendar& calendar : calendars) {
    for (const Cycle cycle : calendar.cycles) add(inputCount(cycle), calendar.column);
  }
  for (const LevelStatistics& statistics : levelStatistics) add(statistics.values.cols(), statistics.column);
  return result;
}

std::vector<std::vector<int>> PredictorInputs::inputsOfColumns() const {
  const std::vector<int> columnOf = inputColumns();
  std::vector<std::vector<int>> result(columns());
  for (int input = 0; input < std::ssize(columnOf); ++input) result[columnOf[input]].push_back(input);
  return result;
}

bool PredictorInputs::isDate(Index column) const {
  return std::ranges::count(calendars, column, &Calendar::column) > 0;
}

Matrix PredictorInputs::rowsOf(Matrix x) const {
  clearCodes(x, encoder.gapCodes);
  const std::vector<int> columnOf = inputColumns();
  // The inputs that follow the encoder's features.
  Matrix derived(x.rows(), std::ssize(columnOf) - encoder.features());
  for (Index i = 0; i < x.rows(); ++i) {
    double* cells = rowData(x, i);
    double* next = rowData(derived, i);
    for (const Index feature : flagged) *next++ = std::isnan(cells[columnOf[feature]]) ? 1 : 0;
    // The flags are written, so from here on an unseen level is a gap like any other.
    for (Index column = 0; column < std::ssize(encoder.levels); ++column) {
      if (!holdsNumbers(encoder.levels, column) && cells[column] == kUnseenLevel) cells[column] = kGap;
    }
    for (const UntransformedInput& input : untransformed)
      *next++ = (cells[input.column] - input.mean) / input.scale;
    for (const Calendar& calendar : calendars) {
      for (const Cycle cycle : calendar.cycles) {
        writeCycle(cycle, cells[calendar.column], next);
        next += inputCount(cycle);
      }
    }
    for (const auto& [column, values] : levelStatistics) {
      writeLevelStatistics(values, encoder.levels[column], cells[column], next);
      next += values.cols();
    }
  }
  Matrix rows = encoder.encode(std::move(x));
  if (derived.cols() == 0) return rows;
  rows.conservativeResize(Eigen::NoChange, std::ssize(columnOf));
  rows.rightCols(derived.cols()) = derived;
  return rows;
}

void PredictorInputs::clamp(Matrix& rows) const {
  // std::clamp would be undefined for the crossed bounds that an edited model can have.
  for (Index i = 0; i < rows.rows(); ++i) {
    double* row = rowData(rows, i);
    for (Index j = 0; j < rows.cols(); ++j)
      row[j] = std::min(std::max(row[j], bounds.lowest[j]), bounds.highest[j]);
  }
}

Matrix PredictorInputs::takeExcess(Matrix& rows) const {
  Matrix excess = rows;
  clamp(rows);
  excess -= rows;
  fillGaps(excess, Row::Zero(rows.cols()));
  return excess;
}

}  // namespace initlab
