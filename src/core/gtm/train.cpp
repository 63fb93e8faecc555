#include "core/gtm/train.h"

#include <cmath>
#include <utility>

#include "core/errors.h"
#include "core/gtm/em/expectation.h"
#include "core/gtm/em/maximization.h"
#include "core/gtm/query/project.h"
#include "core/math/rows.h"

namespace initlab {

GtmTrainer::GtmTrainer(Gtm model, Matrix x, const GtmRule& rule)
    : maxIterations_(rule.maxIterations),
      tolerance_(rule.tolerance.value_or(
          defaultTolerance(model.convergence.toleranceRule, x.rows(), model.space.dimensions()))),
      previewRows_(evenlySpaced(x.rows(), rule.preview)),
      previewTable_(pickRows(x, listOf(previewRows_))),
      table_(model.space, std::move(x), rule.blockRows),
      design_(designOf(model.sheet, model.mixture)) {
  run_.model = std::move(model);
}

StopReason GtmTrainer::stopReason() const {
  if (converged_) return StopReason::kConverged;
  return run_.iterations >= maxIterations_ ? StopReason::kLimit : StopReason::kStopped;
}

std::optional<GtmProgress> GtmTrainer::step() {
  if (stopReason() != StopReason::kStopped) return std::nullopt;
  // Each iteration starts from the model alone, so a split run has the same bits as a straight one.
  Gtm& model = run_.model;
  const Expectation expectation = expect(model, *design_, table_, guesses_);
  if (expectation.rows == 0)
    failTable(ErrorCode::kTooFewRows, "needs a row with a known cell, but has only gaps");
  const double penalty =
      model.sheet.prior / 2 * model.sheet.weights.topRows(model.sheet.centres.rows()).squaredNorm();
  maximize(model, *design_, expectation.statistics);

  // The plain likelihood may turn, and so stand still for an iteration, while this goes on rising.
  const double penalised = (expectation.logLikelihood - penalty) / expectation.rows;
  converged_ = model.convergence.penalisedLikelihood &&
               std::abs(penalised - *model.convergence.penalisedLikelihood) < tolerance_;
  model.convergence.penalisedLikelihood = penalised;
  const double likelihood =
      model.convergence.logLikelihood.emplace(expectation.logLikelihood / expectation.rows);
  run_.logLikelihood.push_back(likelihood);

  GtmProgress progress{++run_.iterations, likelihood, {}};
  if (previewRows_.size() > 0) {
    Locator locator(model);
    progress.preview = {previewRows_, project(locator, previewTable_).positions};
  }
  return progress;
}

GtmTraining GtmTrainer::result() const {
  GtmTraining run = run_;
  run.stopReason = stopReason();
  return run;
}

}  // namespace initlab
