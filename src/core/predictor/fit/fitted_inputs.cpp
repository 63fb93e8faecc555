#include "core/predictor/fit/fitted_inputs.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/math/order.h"
#include "core/predictor/fit/choose_inputs.h"
#include "core/predictor/fit/growth.h"
#include "core/predictor/fit/level_statistics.h"

namespace initlab {
namespace {

// A gap is averaged over this many draws, so that each tail of a 90% interval has one or two. Raising it
// makes intervals more exact, and takes longer in proportion.
constexpr Index kGapDraws = 32;
// The rows that the background is measured on, which give a correlation to ±0.02. Raising it steadies the
// regressions of wide tables, and takes longer in proportion.
constexpr Index kBackgroundRows = 3'000;
// The limit that the manual states. With more inputs, their covariance would outweigh the rest of a model.
constexpr Index kMostRelatedInputs = 400;

// The levels' effects are fitted to what a rough network on the other inputs leaves unexplained.
void addLevelStatistics(FittedInputs& fitted, const TrainingTable& table, RowList rows, const Matrix& x) {
  Matrix filled = fitted.rows;
  fillGaps(filled, summarizeColumns(filled).mean);
  const ScaleKind scale = table.target.transform ? kTransformed : kUntransformed;
  Growth rough(examplesOf(table, scale, rows, filled),
               roughNetwork(inputsToRead(fitted.inputs, Reading::kTransformed), table.target.seed));
  rough.runAllRounds();

  std::vector<int> folds;
  for (const int row : rows) folds.push_back(table.encodingFolds[row]);
  LevelEncoding encoding = encodeLevels(x, fitted.inputs.encoder.levels, rough.residuals(), folds);
  fitted.inputs.levelStatistics = std::move(encoding.statistics);
  fitted.rows.conservativeResize(Eigen::NoChange, fitted.rows.cols() + encoding.outOfFold.cols());
  fitted.rows.rightCols(encoding.outOfFold.cols()) = encoding.outOfFold;
}

// A fold's rows may go round a cycle less often than the whole table does. Sets the inputs of a cycle that
// they do not cover to 0, and lists those of a cycle that they do not repeat.
void restrictCycles(FittedInputs& fitted, const Matrix& x) {
  Index first = firstCycleInput(fitted.inputs);
  for (const Calendar& calendar : fitted.inputs.calendars) {
    const std::vector<Cycle> covered = coveredCycles(x, calendar.column);
    const std::vector<Cycle> repeated = coveredCycles(x, calendar.column, 2);
    for (const Cycle cycle : calendar.cycles) {
      const Index end = first + inputCount(cycle);
      for (Index input = first; input < end; ++input) {
        if (std::ranges::count(covered, cycle) == 0) fitted.rows.col(input).setZero();
        if (std::ranges::count(repeated, cycle) == 0)
          fitted.unrepeatedCycles.push_back(static_cast<int>(input));
      }
      first = end;
    }
  }
}

// Nearly every new date is past the last, so the network stops there, and only a straight trend goes on.
Ranges boundsOf(const PredictorInputs& inputs, const Ranges& ranges) {
  Row margins = kRangeMargin * (ranges.highest - ranges.lowest);
  for (const int position : positionsInTime(inputs)) margins[position] = 0;
  return {ranges.lowest - margins, ranges.highest + margins};
}

// Levels have no order of their own. In that of their mean targets, evenly spaced draws span their effects.
void sortByMeanTarget(Row& levels, const TrainingTable& table, Index column) {
  Row sums = Row::Zero(table.inputs.encoder.levels[column].length);
  Row counts = sums;
  for (Index i = 0; i < table.x.rows(); ++i) {
    if (std::isnan(table.x(i, column))) continue;
    const auto level = static_cast<Index>(table.x(i, column));
    sums[level] += table.scales.back().values[i];
    ++counts[level];
  }
  const Row means = levels.unaryExpr(
      [&](double level) { return sums[static_cast<Index>(level)] / counts[static_cast<Index>(level)]; });
  levels = pickValues(levels, listOf(ascendingOrder(means)));
}

Matrix quantilesOf(const TrainingTable& table, RowList rows) {
  const Matrix x = pickRows(table.x, rows);
  Matrix quantiles = Matrix::Zero(kGapDraws, x.cols());
  for (Index j = 0; j < x.cols(); ++j) {
    Row known = knownAscending(x, j);
    if (!holdsNumbers(table.inputs.encoder.levels, j)) sortByMeanTarget(known, table, j);
    for (Index at = 0; at < kGapDraws && known.size() > 0; ++at)
      quantiles(at, j) = known[middleOfStratum(at, kGapDraws, known.size())];
  }
  return quantiles;
}

}  // namespace

FittedInputs fitInputs(const TrainingTable& table, RowList rows) {
  const Matrix x = pickRows(table.x, rows);
  FittedInputs fitted{table.inputs, table.inputs.rowsOf(x)};
  restrictCycles(fitted, x);
  if (!table.encodingFolds.empty()) addLevelStatistics(fitted, table, rows, x);
  const ColumnSummary summary = summarizeColumns(fitted.rows);
  fitted.ranges = {summary.lowest, summary.highest};
  fitted.inputs.bounds = boundsOf(fitted.inputs, fitted.ranges);
  return fitted;
}

Background fitBackground(const TrainingTable& table) {
  const FittedInputs fitted = fitInputs(table, listOf(table.order));
  const PredictorInputs& inputs = fitted.inputs;
  const Matrix& rows = fitted.rows;
  const ColumnSummary summary = summarizeColumns(rows);
  const Index sampled = std::min(rows.rows(), kBackgroundRows);
  Background background;
  background.quantiles = quantilesOf(table, listOf(table.order).first(sampled));
  background.mean = summary.mean;
  if (rows.cols() <= kMostRelatedInputs) {
    const Matrix centred = rows.topRows(sampled).rowwise() - summary.mean;
    const Matrix lower = fitCovariance(centred, summary.deviation).triangularView<Eigen::Lower>();
    // Single precision halves a saved model.
    background.covariance = lower.cast<float>().cast<double>();
  }
  const auto count = static_cast<double>(rows.rows());
  // The network has learnt what a gap means if √n rows have it. With fewer, it knows too little of how much
  // less sure to be, and the gap is averaged over as well.
  const double enoughGaps = std::sqrt(count);
  for (Index at = 0; at < std::ssize(inputs.flagged); ++at) {
    const double gaps = count - summary.known[inputs.flagged[at]];
    if (gaps >= enoughGaps) background.learntFlags.push_back(inputs.encoder.features() + at);
  }
  return background;
}

Examples examplesOf(const TrainingTable& table, ScaleKind scale, RowList rows, const Matrix& inputs) {
  Examples examples(inputs, pickValues(table.scales[scale].values, rows), table.target.classes);
  for (const int row : rows) examples.duplicates.push_back(table.duplicates[row]);
  return examples;
}

std::vector<int> inputsToRead(const PredictorInputs& inputs, Reading reading) {
  std::vector<int> read(inputs.inputColumns().size());
  std::iota(read.begin(), read.end(), 0);
  if (reading == Reading::kBoth) return read;
  for (Index at = 0; at < std::ssize(inputs.untransformed); ++at) {
    const Index unread = reading == Reading::kTransformed ? firstUntransformedInput(inputs) + at
                                                          : inputs.encoder.fences[at].feature;
    std::erase(read, unread);
  }
  return read;
}

std::vector<int> positionsInTime(const PredictorInputs& inputs) {
  const std::vector<Index> starts = featureStarts(inputs.encoder.levels, inputs.columns());
  std::vector<int> positions;
  positions.reserve(inputs.calendars.size());
  for (const Calendar& calendar : inputs.calendars)
    positions.push_back(static_cast<int>(starts[calendar.column]));
  return positions;
}

Index firstUntransformedInput(const PredictorInputs& inputs) {
  return inputs.encoder.features() + std::ssize(inputs.flagged);
}

Index firstCycleInput(const PredictorInputs& inputs) {
  return firstUntransformedInput(inputs) + std::ssize(inputs.untransformed);
}

}  // namespace initlab
