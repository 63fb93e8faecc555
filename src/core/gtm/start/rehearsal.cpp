#include "core/gtm/start/rehearsal.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "core/gtm/em/expectation.h"
#include "core/gtm/em/maximization.h"
#include "core/gtm/query/locator.h"
#include "core/gtm/start/landmarks.h"
#include "core/gtm/start/sample.h"

namespace initlab {
namespace {

constexpr Index kFolds = 5;
// Enough rows to know the noise within a few percent, and the rarest hundredth of the rows.
constexpr Index kRowsHeldAside = 400;
constexpr int kMostRounds = 12;
constexpr double kSettled = 0.03;

struct Trial {
  Gtm model;
  std::unique_ptr<Design> design;
  Observations held;
  std::vector<int> nearest;
};

// EM on the noise variance alone.
double likeliestNoise(std::vector<Trial>& trials, double variance, double floor, double ceiling) {
  const auto allowed = [&](double wanted) { return std::max(std::min(wanted, ceiling), floor); };
  variance = allowed(variance);
  for (int round = 0; round < kMostRounds; ++round) {
    double squares = 0;
    double cells = 0;
    for (Trial& trial : trials) {
      trial.model.noiseVariance = variance;
      const Statistics statistics = expect(trial.model, *trial.design, trial.held, trial.nearest).statistics;
      squares += squaredResidual(trial.model, *trial.design, statistics);
      cells += statistics.mass.sum() * static_cast<double>(statistics.moments.cols());
    }
    const double last = std::exchange(variance, allowed(squares / cells));
    if (std::abs(variance - last) < kSettled * variance) break;
  }
  return variance;
}

Verdict measure(const std::vector<Trial>& trials, double variance) {
  std::vector<double> logDensities;
  std::vector<Coverage> coverages;
  for (const Trial& trial : trials) {
    Gtm model = trial.model;
    model.noiseVariance = variance;
    Locator(std::move(model)).forEachRow(trial.held, cutoffFor(trial.model), [&](const ScoredRow& row) {
      logDensities.push_back(row.logDensity);
      coverages.push_back(row.coverage);
    });
  }
  Row values(std::ssize(coverages));
  for (Index i = 0; i < values.size(); ++i)
    values[i] = (logDensities[i] + coverages[i].logScale) / coverages[i].features;
  Verdict verdict{variance, Row::Map(logDensities.data(), values.size()).mean(), {quantile(values, 0.5), {}}};
  for (Index i = 0; i < values.size(); ++i)
    values[i] = verdict.ordinary.standing(logDensities[i], coverages[i]);
  sortAscending(values);
  verdict.ordinary.standings = values;
  return verdict;
}

}  // namespace

Rehearsal::Rehearsal(const Gtm& model, const Matrix& x, const Indices& rows, const Matrix& points,
                     const Indices& owners)
    : points_(points) {
  const Index size = std::clamp<Index>(rows.size() / kFolds, 1, kRowsHeldAside);
  Index heldInAll = 0;
  // From the end of the sample, which in a long table has had no say in the reduction.
  for (Index end = rows.size(); end >= size && heldInAll < kRowsHeldAside * 3 / 4; end -= size) {
    Fold fold{owners, model.reduction, {}, {}};
    std::vector<int> held;
    std::vector<int> kept;
    for (Index i = 0; i < rows.size(); ++i) {
      const bool isHeld = i >= end - size && i < end && owners[i] != kIsolated;
      (isHeld ? held : kept).push_back(rows[i]);
      if (isHeld) fold.owners[i] = kIsolated;
    }
    if (held.empty()) continue;
    fold.held = pickRows(x, held);
    if (fold.reduction && end - size < kMostRowsForAxes) {
      Gtm refitted = model;
      fold.reduction = refitted.reduction = fitReduction(x, kept, model.encoder, points.cols());
      fold.points = pointsOf(x, listOf(rows), refitted);
    }
    if (fold.reduction) {
      discardedVariance_ +=
          fold.reduction->varianceLeftOut(model.encoder.encode(fold.held)) * static_cast<double>(held.size());
    }
    heldInAll += std::ssize(held);
    folds_.push_back(std::move(fold));
  }
  discardedVariance_ = std::max(discardedVariance_ / static_cast<double>(heldInAll), model.noiseFloor);
}

Verdict Rehearsal::judge(const Gtm& model, const Footprints& footprints, double guess, double ceiling) const {
  std::vector<Trial> trials;
  for (const Fold& fold : folds_) {
    Gtm trial = model;
    trial.reduction = fold.reduction;
    if (trial.reduction) trial.reduction->variance = discardedVariance_;
    footprints.fitSheet(trial, fold.points.size() > 0 ? fold.points : points_, fold.owners);
    trials.push_back({trial, designOf(trial), Observations(trial, fold.held), {}});
  }
  return measure(trials, likeliestNoise(trials, guess, model.noiseFloor, ceiling));
}

}  // namespace initlab
