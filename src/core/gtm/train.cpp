// EM (Bishop, Svensén and Williams, 1998; Netlab's gtmem).

#include "core/gtm/train.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/errors.h"
#include "core/gtm/em/expectation.h"
#include "core/gtm/em/maximization.h"
#include "core/gtm/query/mapping.h"
#include "core/gtm/query/project.h"
#include "core/math/rows.h"

namespace initlab {

// A neighbour start leaves EM little to do, and later iterations only draw the islands' nodes together.
// Past the rows that the start samples, an iteration costs more and must gain more.
double defaultTolerance(const Gtm& model, Index rows) {
  if (!model.mixing) return 1e-4;
  constexpr double kGainPerDimension = 0.005;
  const double cost = std::clamp(static_cast<double>(rows) / 15'000, 1.0, 4.0);
  return kGainPerDimension * cost * static_cast<double>(workingDimensions(model));
}

GtmTrainer::GtmTrainer(Gtm model, Matrix x, const GtmRule& rule)
    : maxIterations_(rule.maxIterations),
      tolerance_(rule.tolerance.value_or(defaultTolerance(model, x.rows()))),
      previewRows_(evenlySpaced(x.rows(), rule.preview)),
      previewTable_(pickRows(x, listOf(previewRows_))),
      table_(model, std::move(x), rule.blockRows),
      design_(designOf(model)) {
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
  const Expectation expectation = expect(model, *design_, table_, nearest_);
  if (expectation.rows == 0)
    failTable(ErrorCode::kTooFewRows, "needs a row with a known cell, but has only gaps");
  const double penalty = model.prior / 2 * centredWeights(model).topRows(model.centres.rows()).squaredNorm();
  maximize(model, *design_, expectation.statistics);

  // The plain likelihood may turn, and so stand still for an iteration, while this goes on rising.
  const double penalised = (expectation.logLikelihood - penalty) / expectation.rows;
  converged_ = model.penalisedLikelihood && std::abs(penalised - *model.penalisedLikelihood) < tolerance_;
  model.penalisedLikelihood = penalised;
  const double likelihood = model.logLikelihood.emplace(expectation.logLikelihood / expectation.rows);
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
  addDerivedFields(run.model);
  return run;
}

}  // namespace initlab
