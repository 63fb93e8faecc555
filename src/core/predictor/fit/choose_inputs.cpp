#include "core/predictor/fit/choose_inputs.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/errors.h"
#include "core/math/rows.h"
#include "core/size_limits.h"
#include "core/table/fit_encoder.h"

namespace initlab {
namespace {

// The limit that the manual states. Every feature has a weight in the last layer, whose solve takes cubic
// time.
constexpr Index kMaxPredictorFeatures = 2'048;
// A flag on fewer gaps would learn their rows' luck, and add 9% to the error of every later gap. Raising it
// ignores more of the rare gaps that do mean something.
constexpr double kFewestFlaggedGaps = 10;

}  // namespace

Encoder fitPredictorEncoder(const Matrix& x, const EncoderOptions& options, Notices& notices) {
  const Index features = featureStarts(options.levels, x.cols()).back();
  if (features > kMaxPredictorFeatures) {
    failTable(ErrorCode::kTooLarge, "has ", static_cast<Count>(features),
              " features, with one for each level; a predictor's limit is 2,048");
  }
  checkCells("the table, with a column for each level,", x.rows(), features, kMaxWorkingCells);
  FittedEncoder fitted = fitEncoder(x, options);
  notices = std::move(fitted.notices);
  // The priors, and single precision, need features of about 1 even if the user has asked for no scaling.
  const double largest = fitted.deviation.maxCoeff();
  if (largest == 0) failTable(ErrorCode::kInvalidTable, "has no feature that varies");
  fitted.encoder.scaling.scale *= largest;
  return std::move(fitted.encoder);
}

void chooseInputs(PredictorInputs& inputs, const Matrix& x, const std::vector<Index>& dates) {
  const std::vector<Index> starts = featureStarts(inputs.encoder.levels, x.cols());
  const std::vector<int> columnOf = inputs.inputColumns();
  const ColumnSummary columns = summarizeColumns(x);
  for (Index j = 0; j < x.cols(); ++j) {
    if (static_cast<double>(x.rows()) - columns.known[j] >= kFewestFlaggedGaps)
      inputs.flagged.push_back(starts[j]);
  }
  for (const Fence& fence : inputs.encoder.fences) {
    const Index j = columnOf[fence.feature];
    inputs.untransformed.push_back({j, columns.mean[j], columns.deviation[j] > 0 ? columns.deviation[j] : 1});
  }
  for (const Index j : dates) inputs.calendars.push_back({j, coveredCycles(x, j)});
}

std::vector<Cycle> coveredCycles(const Matrix& x, Index column, double turns) {
  const Row times = knownAscending(x, column);
  double finestStep = HUGE_VAL;
  for (Index i = 1; i < times.size(); ++i) {
    if (times[i] > times[i - 1]) finestStep = std::min(finestStep, times[i] - times[i - 1]);
  }
  std::vector<Cycle> cycles;
  if (finestStep == HUGE_VAL) return cycles;
  // One step is added because the last date stands for a whole step, and one because calendar years fall a
  // little short of the mean year.
  const double span = times[times.size() - 1] - times[0] + 2 * finestStep;
  for (const Cycle cycle : {Cycle::kDay, Cycle::kWeek, Cycle::kYear}) {
    // Nyquist's condition: a cycle shows only if it is sampled at least twice in a turn.
    const bool isResolved = 2 * finestStep <= periodOf(cycle);
    if (isResolved && span >= turns * periodOf(cycle)) cycles.push_back(cycle);
  }
  return cycles;
}

}  // namespace initlab
