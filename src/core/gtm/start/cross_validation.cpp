#include "core/gtm/start/cross_validation.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "core/gtm/em/expectation.h"
#include "core/gtm/em/maximization.h"
#include "core/gtm/em/scorer.h"
#include "core/gtm/start/landmarks.h"

namespace initlab {
namespace {

// Holds out the sampled rows from `begin` to `end`, but for the isolated ones.
Fold makeFold(const Gtm& model, const Matrix& x, const Sample& sample, const Indices& landmarks, Index begin,
              Index end) {
  Fold fold{landmarks, {}, model.space.reduction, {}};
  std::vector<int> heldOut;
  std::vector<int> kept;
  for (Index i = 0; i < sample.rows.size(); ++i) {
    const bool isHeldOut = i >= begin && i < end && landmarks[i] != kUnassigned;
    (isHeldOut ? heldOut : kept).push_back(sample.rows[i]);
    if (isHeldOut) fold.landmarks[i] = kUnassigned;
  }
  fold.heldOut = pickRows(x, heldOut);
  if (model.space.reduction && !heldOut.empty() && begin < kMostRowsForAxes) {
    fold.reduction = fitReduction(x, kept, model.space.encoder, sample.points.cols());
    fold.points = Space{model.space.encoder, fold.reduction}.pointsOf(x, listOf(sample.rows));
  }
  return fold;
}

// A fold's model, made ready to score the rows that it has not seen.
struct FittedFold {
  Gtm model;
  std::unique_ptr<Design> design;
  Observations heldOut;
  std::vector<int> guesses;
};

// Runs EM on the noise variance alone.
double likeliestNoise(std::vector<FittedFold>& folds, double guess, double ceiling,
                      const NeighbourStartOptions& options) {
  const double floor = folds.front().model.noise.floor;
  const auto allowed = [&](double wanted) { return std::max(std::min(wanted, ceiling), floor); };
  double variance = allowed(guess);
  for (int iteration = 0; iteration < options.noiseIterations; ++iteration) {
    double squares = 0;
    double cells = 0;
    for (FittedFold& fold : folds) {
      fold.model.noise.variance = variance;
      const Statistics statistics = expect(fold.model, *fold.design, fold.heldOut, fold.guesses).statistics;
      squares += squaredResidual(fold.model, *fold.design, statistics);
      cells += statistics.mass.sum() * static_cast<double>(statistics.moments.cols());
    }
    const double last = std::exchange(variance, allowed(squares / cells));
    if (std::abs(variance - last) < options.noiseTolerance * variance) break;
  }
  return variance;
}

}  // namespace

std::vector<Fold> makeFolds(const Gtm& model, const Matrix& x, const Sample& sample, const Indices& landmarks,
                            const NeighbourStartOptions& options) {
  const Index size = std::clamp<Index>(sample.rows.size() / options.folds, 1, options.mostRowsPerFold);
  std::vector<Fold> folds;
  Index heldOut = 0;
  double lostVariance = 0;
  // Folds come from the end of the sample, which in a long table has had no say in the reduction.
  for (Index end = sample.rows.size(); end >= size && heldOut < options.leastHeldOutRows; end -= size) {
    Fold fold = makeFold(model, x, sample, landmarks, end - size, end);
    const Index rows = fold.heldOut.rows();
    if (rows == 0) continue;
    if (fold.reduction)
      lostVariance += fold.reduction->varianceLeftOut(model.space.encoder.encode(fold.heldOut)) *
                      static_cast<double>(rows);
    heldOut += rows;
    folds.push_back(std::move(fold));
  }
  for (Fold& fold : folds) {
    if (fold.reduction)
      fold.reduction->variance = std::max(lostVariance / static_cast<double>(heldOut), model.noise.floor);
  }
  return folds;
}

HeldOutFit validate(std::vector<Gtm> models, const std::vector<Fold>& folds, double guess, double ceiling,
                    const NeighbourStartOptions& options) {
  std::vector<FittedFold> fitted;
  for (size_t i = 0; i < folds.size(); ++i) {
    std::unique_ptr<Design> design = designOf(models[i].sheet, models[i].mixture);
    Observations heldOut(models[i].space, folds[i].heldOut);
    fitted.push_back({std::move(models[i]), std::move(design), std::move(heldOut), {}});
  }
  const double variance = likeliestNoise(fitted, guess, ceiling, options);

  std::vector<double> logDensities;
  std::vector<Coverage> coverages;
  for (FittedFold& fold : fitted) {
    fold.model.noise.variance = variance;
    Scorer(fold.model, *fold.design)
        .forEachRow(fold.heldOut, fold.model.mixture.cutoff, [&](const ScoredRow& row) {
          logDensities.push_back(row.logDensity);
          coverages.push_back(row.coverage);
        });
  }
  return {variance, Row::Map(logDensities.data(), std::ssize(logDensities)).mean(),
          calibrate(logDensities, coverages)};
}

}  // namespace initlab
