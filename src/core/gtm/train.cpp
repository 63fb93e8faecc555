#include "core/gtm/train.h"

#include <cmath>
#include <utility>

#include "core/errors.h"
#include "core/gtm/em/maximization.h"
#include "core/gtm/query/project.h"
#include "core/math/product.h"
#include "core/math/rows.h"

namespace initlab {
namespace {

// A map's regression must be of the table that its sheet learns.
GtmTraining runFrom(Gtm model, const Matrix& x) {
  GtmTraining run;
  run.model = std::move(model);
  std::optional<Regression>& regression = run.model.regression;
  if (regression) regression = fitRegression(run.model.space.encoder, x, regression);
  return run;
}

// Moves the whole sheet, so that the mixture has the mean of the rows.
void translateToRows(Gtm& model, const Design& design, const Statistics& statistics) {
  Matrix& weights = model.sheet.weights;
  const Index bias = weights.rows() - 1;
  const Row proportions = model.mixture.relativeProportions(model.sheet.latent.rows())(design.activeNodes());
  const Row meanOfMixture = multiply(proportions, design.nodes(weights)) / proportions.sum();
  const Row meanOfRows = statistics.moments.row(bias) / statistics.mass.sum();
  weights.row(bias) += meanOfRows - meanOfMixture;
  weights = model.space.roundedAsStored(std::move(weights));
}

}  // namespace

GtmTrainer::GtmTrainer(Gtm model, Matrix x, const GtmRule& rule)
    : maxIterations_(rule.maxIterations),
      tolerance_(rule.tolerance.value_or(
          defaultTolerance(model.convergence.toleranceRule, model.space.dimensions()))),
      judgesSteps_(!rule.tolerance && model.convergence.toleranceRule == ToleranceRule::kScaled),
      run_(runFrom(std::move(model), x)),
      previewRows_(choosePreviewRows(x.rows(), rule.preview)),
      previewTable_(pickRows(x, listOf(previewRows_))),
      table_(run_.model.space, std::move(x), rule.blockRows),
      design_(designOf(run_.model.sheet, run_.model.mixture)) {}

StopReason GtmTrainer::stopReason() const {
  if (converged_) return StopReason::kConverged;
  return run_.iterations >= maxIterations_ ? StopReason::kLimit : StopReason::kStopped;
}

// Rows that lie off to one side all pull at the same shore, and an M-step would crumple the sheet towards
// them.
bool GtmTrainer::translate(const Expectation& before) {
  Gtm moved = run_.model;
  translateToRows(moved, *design_, before.statistics);
  const double gain = expect(moved, *design_, table_).logLikelihood - before.logLikelihood;
  const double leastGain = defaultTolerance(ToleranceRule::kScaled, moved.space.dimensions());
  if (gain < leastGain * before.rows) return false;
  run_.model = std::move(moved);
  return true;
}

bool GtmTrainer::maximizeAndJudge(const Expectation& expectation) {
  const auto objective = [&] { return expectedLogPosterior(run_.model, *design_, expectation.statistics); };
  const double before = judgesSteps_ ? objective() : 0;
  maximize(run_.model, *design_, expectation.statistics);
  return judgesSteps_ && objective() - before < tolerance_ * expectation.rows;
}

std::optional<GtmProgress> GtmTrainer::step() {
  if (stopReason() != StopReason::kStopped) return std::nullopt;
  // Each iteration starts from the model alone, so a split run has the same bits as a straight one.
  Gtm& model = run_.model;
  const Expectation expectation = expect(model, *design_, table_);
  if (expectation.rows == 0)
    failTable(ErrorCode::kTooFewRows, "needs a row with a known cell, but has only gaps");
  const double likelihood = expectation.logLikelihood / expectation.rows;
  // The plain likelihood may turn, and so stand still for an iteration, while this goes on rising.
  const double penalised = (expectation.logLikelihood - priorPenalty(model.sheet)) / expectation.rows;
  const std::optional<double> last = model.convergence.penalisedLikelihood;

  const bool wasTranslated = expectation.isForeign && translate(expectation);
  const bool gainedLittle = !wasTranslated && maximizeAndJudge(expectation);
  converged_ = gainedLittle || (last && std::abs(penalised - *last) < tolerance_);
  model.convergence.logLikelihood = likelihood;
  model.convergence.penalisedLikelihood = penalised;
  run_.logLikelihood.push_back(likelihood);
  ++run_.iterations;

  GtmProgress progress{run_.iterations, likelihood, {}};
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
