#include "core/gtm/start/cross_validation.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "core/folds/folds.h"
#include "core/gtm/em/expectation.h"
#include "core/gtm/em/maximization.h"
#include "core/gtm/em/scorer.h"

namespace initlab {
namespace {

// Holds out the rows at these ascending places in the sample, but for the isolated ones. Only a row that was
// drawn at random is then scored.
SheetFold makeFold(const Gtm& model, const Matrix& x, const Sample& sample, const Landmarks& landmarks,
                   RowList places) {
  SheetFold fold{landmarks.assignments, {}, model.space.reduction, {}};
  for (const int place : places) fold.assignments[place] = kUnassigned;
  std::vector<int> heldOut;
  std::vector<int> kept;
  for (Index i = 0; i < sample.drawn; ++i) {
    const bool isHeldOut = fold.assignments[i] != landmarks.assignments[i];
    (isHeldOut ? heldOut : kept).push_back(sample.rows[i]);
  }
  fold.heldOut = pickRows(x, heldOut);
  const bool axesSawHeldOutRows = !heldOut.empty() && places.front() < kMostRowsForAxes;
  if (model.space.reduction && axesSawHeldOutRows) {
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
};

// Appends the log-density and the coverage of each of the table's rows, in their own order.
void addDensities(const FittedFold& fold, const Observations& table, HeldOutDensities& densities) {
  const Index before = std::ssize(densities.coverages);
  densities.logDensities.resize(before + table.rows());
  densities.coverages.resize(before + table.rows());
  Scorer(fold.model, *fold.design).forEachRow(table, fold.model.mixture.cutoff, [&](const ScoredRow& row) {
    densities.logDensities[before + row.index] = row.logDensity;
    densities.coverages[before + row.index] = row.coverage;
  });
}

// One iteration of EM on the noise variance alone: the held-out rows' mean squared residual for each cell.
double nextVariance(std::vector<FittedFold>& folds, double variance) {
  double squares = 0;
  double cells = 0;
  for (FittedFold& fold : folds) {
    fold.model.noise.variance = variance;
    const Statistics statistics = expect(fold.model, *fold.design, fold.heldOut).statistics;
    squares += squaredResidual(fold.model, *fold.design, statistics);
    cells += statistics.cells();
  }
  return squares / cells;
}

// EM moves the variance one way only, and that is bounded, so the search ends.
double likeliestVariance(std::vector<FittedFold>& folds, const ValidationOptions& options) {
  const double floor = folds.front().model.noise.floor;
  const auto bounded = [&](double variance) {
    return std::max(std::min(variance, options.mostVariance), floor);
  };
  double variance = bounded(options.firstVariance);
  while (true) {
    const double next = bounded(nextVariance(folds, variance));
    if (!(std::abs(next - variance) > options.tolerance * next)) return next;
    variance = next;
  }
}

// Lists the columns whose indicators are at least that share of the features.
std::vector<Index> largeCategories(const Encoder& encoder, double leastShare) {
  std::vector<Index> columns;
  for (Index column = 0; column < std::ssize(encoder.levels); ++column) {
    const auto indicators = static_cast<double>(encoder.levels[column].indicators());
    if (indicators >= leastShare * static_cast<double>(encoder.features())) columns.push_back(column);
  }
  return columns;
}

}  // namespace

std::vector<SheetFold> makeFolds(const Gtm& model, const Matrix& x, const Sample& sample,
                                 const Landmarks& landmarks, const HoldOutOptions& options) {
  std::vector<SheetFold> folds;
  Index heldOut = 0;
  double lostVariance = 0;
  // Folds come from the end of the sample, which in a long table has had no say in the reduction.
  for (const std::vector<int>& places :
       holdOutRuns(landmarks.originals, sample.drawn, options.mostRowsPerFold, options.leastRows)) {
    SheetFold fold = makeFold(model, x, sample, landmarks, places);
    const Index rows = fold.heldOut.rows();
    if (rows == 0) continue;
    if (fold.reduction)
      lostVariance += fold.reduction->varianceLeftOut(model.space.encoder.encode(fold.heldOut)) *
                      static_cast<double>(rows);
    heldOut += rows;
    folds.push_back(std::move(fold));
  }
  for (SheetFold& fold : folds) {
    if (fold.reduction)
      fold.reduction->variance = std::max(lostVariance / static_cast<double>(heldOut), model.noise.floor);
  }
  return folds;
}

HeldOutFit validate(std::vector<Gtm> models, const std::vector<SheetFold>& folds,
                    const ValidationOptions& options) {
  std::vector<FittedFold> fitted;
  for (size_t i = 0; i < folds.size(); ++i) {
    std::unique_ptr<Design> design = designOf(models[i].sheet, models[i].mixture);
    Observations heldOut(models[i].space, folds[i].heldOut);
    fitted.push_back({std::move(models[i]), std::move(design), std::move(heldOut)});
  }
  const double variance = likeliestVariance(fitted, options);

  HeldOutDensities densities;
  for (FittedFold& fold : fitted) {
    fold.model.noise.variance = variance;
    addDensities(fold, fold.heldOut, densities);
  }

  const Encoder& encoder = fitted.front().model.space.encoder;
  const std::vector<Index> starts = featureStarts(encoder.levels, folds.front().heldOut.cols());
  std::vector<HiddenCategory> categories;
  // A coverage points into its table's list of gaps, so the tables must outlive the calibration's fit.
  std::vector<Observations> tables;
  for (const Index column : largeCategories(encoder, options.leastCategoryShare)) {
    categories.push_back({starts[column], {}});
    for (size_t i = 0; i < folds.size(); ++i) {
      Matrix hidden = folds[i].heldOut;
      hidden.col(column).setConstant(NAN);
      tables.emplace_back(fitted[i].model.space, std::move(hidden));
      addDensities(fitted[i], tables.back(), categories.back().densities);
    }
  }
  return {variance, calibrate(densities, categories)};
}

}  // namespace initlab
