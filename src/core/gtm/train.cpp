#include "core/gtm/train.h"

#include <cmath>
#include <utility>

#include "core/errors.h"
#include "core/gtm/em/maximization.h"
#include "core/gtm/query/project.h"
#include "core/math/rows.h"
#include "core/math/simd.h"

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

// A translation takes an M-step's place if it gains this much log-likelihood for each row.
constexpr double kLeastTranslationGain = 1;

// Moves the whole sheet, so that the mixture has the mean of the rows.
void translateToRows(Gtm& model, const Design& design, const Statistics& statistics) {
  Matrix& weights = model.sheet.weights;
  const Index bias = weights.rows() - 1;
  const Matrix nodes = design.nodes(weights);
  simd::addScaled(rowData(weights, bias), 1 / statistics.mass.sum(), rowData(statistics.moments, bias),
                  weights.cols());
  for (Index k = 0; k < nodes.rows(); ++k) {
    const double proportion = std::exp(design.logWeights()[k] + design.logLargestProportion());
    simd::addScaled(rowData(weights, bias), -proportion, rowData(nodes, k), weights.cols());
  }
  weights = model.space.roundedAsStored(std::move(weights));
}

}  // namespace

GtmTrainer::GtmTrainer(Gtm model, Matrix x, const GtmRule& rule)
    : maxIterations_(rule.maxIterations),
      tolerance_(rule.tolerance.value_or(
          defaultTolerance(model.convergence.toleranceRule, x.rows(), model.space.dimensions()))),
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
  const double gain = expect(moved, *design_, table_, guesses_).logLikelihood - before.logLikelihood;
  if (gain < kLeastTranslationGain * before.rows) return false;
  run_.model = std::move(moved);
  return true;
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
  if (!expectation.isForeign || !translate(expectation)) maximize(model, *design_, expectation.statistics);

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
