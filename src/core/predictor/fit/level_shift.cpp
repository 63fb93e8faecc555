// By the Frisch–Waugh theorem, adding a regressor s to a design lowers the squared error by (s·r)² / ‖s⊥‖²,
// where r is the targets' residual on the design, and s⊥ is that of s. For a step, each term is a sum over
// the earlier rows.

#include "core/predictor/fit/level_shift.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/math/linear_algebra.h"
#include "core/math/order.h"
#include "core/math/product.h"
#include "core/predictor/fit/metrics.h"

namespace initlab {
namespace {

// Least squares on a constant and some columns.
struct LeastSquares {
  explicit LeastSquares(const MatrixView& columns)
      : design(Matrix::Ones(columns.rows(), columns.cols() + 1)) {
    design.rightCols(columns.cols()) = columns;
    const Matrix gram = multiplyTransposed(design, design);
    dual = multiply(design, solveLeastSquares(gram, Matrix::Identity(gram.rows(), gram.rows())));
  }

  [[nodiscard]] Row residualOf(const Row& values) const {
    return values - dotRows(multiply(values, dual), design);
  }

  // The hat matrix is design × dualᵀ.
  Matrix design;
  Matrix dual;
};

struct Step {
  // The last time before the step, and the first after it.
  double before = 0;
  double after = 0;
  // The fall in the squared error.
  double gain = 0;
};

// A level has lasted if √n rows have it.
Step bestStep(const Row& times, const Indices& order, const LeastSquares& cycles, const Row& residuals) {
  const auto fewestRows = static_cast<Index>(std::sqrt(static_cast<double>(order.size())));
  Row designSum = Row::Zero(cycles.design.cols());
  Row dualSum = designSum;
  double residualSum = 0;
  Step best;
  for (Index earlier = 1; earlier + fewestRows <= order.size(); ++earlier) {
    const int last = order[earlier - 1];
    designSum += cycles.design.row(last);
    dualSum += cycles.dual.row(last);
    residualSum += residuals[last];
    const double squaredLength = static_cast<double>(earlier) - designSum.dot(dualSum);
    const Step step{times[last], times[order[earlier]], residualSum * residualSum / squaredLength};
    if (earlier >= fewestRows && step.before < step.after && step.gain > best.gain) best = step;
  }
  return best;
}

// The errors' variance as it bears on a regressor's coefficient. Each counts by its row's leverage there
// (White, 1980), so one wild target is no step. If each has a correlation ρ with the next, the variance is
// larger by (1 + ρ) / (1 − ρ), so neither is a slow wander.
double robustVariance(const Row& errors, const Row& regressor, const Indices& order) {
  const Row inTime = errors(order);
  const Index pairs = inTime.size() - 1;
  const double correlation = std::max(inTime.head(pairs).dot(inTime.tail(pairs)) / inTime.squaredNorm(), 0.0);
  return errors.cwiseProduct(regressor).squaredNorm() / regressor.squaredNorm() * (1 + correlation) /
         (1 - correlation);
}

SparseNetwork findShiftAlong(int feature, const Row& times, const LeastSquares& cycles,
                             const Row& residuals) {
  const Indices order = ascendingOrder(times);
  const Step step = bestStep(times, order, cycles, residuals);
  const Row line = cycles.residualOf(times).normalized();
  const double alongLine = line.dot(residuals);

  // There may be a trend as well, so the step's height is that beside the line.
  Row isEarlier = cycles.residualOf((times.array() <= step.before).cast<double>());
  isEarlier -= isEarlier.dot(line) * line;
  // The cycles and the line can be all that there is of it, as with one row for each month of a year.
  if (isEarlier.squaredNorm() < std::numeric_limits<float>::epsilon()) return {};
  const double height = isEarlier.dot(residuals) / isEarlier.squaredNorm();

  // The line, the step's place and its height take a degree of freedom each.
  const auto rows = static_cast<double>(times.size());
  const double freedom = rows - static_cast<double>(cycles.design.cols() + 3);
  const double variance =
      robustVariance(residuals - alongLine * line - height * isEarlier, isEarlier, order) * rows / freedom;
  const double critical = criticalValue(times.size());
  if (!(freedom > 0 && step.gain - alongLine * alongLine > critical * critical * variance)) return {};

  const Cut cut{feature, static_cast<float>((step.before + step.after) / 2),
                limitedSlope(1 / (step.after - step.before))};
  return {{{.kind = kStepKind, .bias = 1, .cuts = {cut}}}, Matrix::Constant(1, 1, height)};
}

}  // namespace

SparseNetwork findLevelShift(const FittedInputs& fitted, const Row& targets) {
  const PredictorInputs& inputs = fitted.inputs;
  if (inputs.calendars.empty()) return {};
  Index cycleInputs = 0;
  for (const Calendar& calendar : inputs.calendars) {
    for (const Cycle cycle : calendar.cycles) cycleInputs += inputCount(cycle);
  }
  const LeastSquares cycles(fitted.rows.middleCols(firstCycleInput(inputs), cycleInputs));
  const Row residuals = cycles.residualOf(targets);
  for (const int feature : positionsInTime(inputs)) {
    SparseNetwork shift = findShiftAlong(feature, fitted.rows.col(feature), cycles, residuals);
    if (shift.size() > 0) return shift;
  }
  return {};
}

}  // namespace initlab
