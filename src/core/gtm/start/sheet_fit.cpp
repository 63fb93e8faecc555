#include "core/gtm/start/sheet_fit.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include "core/gtm/design.h"
#include "core/gtm/em/maximization.h"
#include "core/gtm/start/cross_validation.h"
#include "core/gtm/start/separation.h"
#include "core/gtm/start/sheet_size.h"
#include "core/gtm/start/spline_fit.h"
#include "core/math/nearest.h"
#include "core/math/rows.h"

namespace initlab {
namespace {

// With at most this many landmarks, a held-out row is as far from the sheet as the table is wide, and with so
// much noise EM would draw every node to the middle. Raising it has larger tables memorised.
constexpr Index kFewLandmarks = 30;

// Gives the model its latent points, and for any basis but splines, its centres.
void placeSheet(Gtm& model, const Matrix& positions, const GtmOptions& options) {
  const Index features = model.space.encoder.features();
  if (positions.cols() == 2 && options.allowsSplines()) {
    placeSplineGrid(positions.rows(), features, model.sheet);
    // A ridge would draw each centre to the middle of the table, as it has only a row or two to hold it.
    model.sheet.prior = options.prior.value_or(0);
    return;
  }
  Random random(options.seed);
  const SheetSize size = fineSheetSize(options, positions.cols());
  placeBasis(size, positions.cols(), features, options, random, model.sheet);
}

// Sets the mixing proportions and weights of a sheet of the caller's choice. Each landmark's rows go to the
// node nearest its position, and one M-step with that noise variance takes those as the responsibilities.
void fitDenseSheet(Gtm& model, const Matrix& positions, const GroupMeans& landmarks, double noiseVariance) {
  Sheet& sheet = model.sheet;
  const Index dimensions = landmarks.means.cols();
  const Nearest nearest = findNearest(positions, sheet.latent, 1);
  Row mass = Row::Zero(sheet.latent.rows());
  Matrix sums = Matrix::Zero(sheet.latent.rows(), dimensions);
  for (Index i = 0; i < positions.rows(); ++i) {
    if (landmarks.counts[i] == 0) continue;
    mass[nearest(i, 0)] += landmarks.counts[i];
    sums.row(nearest(i, 0)) += landmarks.counts[i] * landmarks.means.row(i);
  }
  model.mixture.proportions = mass / mass.sum();

  const auto design = designOf(sheet, model.mixture);
  const Indices& active = design->activeNodes();
  const Statistics statistics{mass(active), design->transposeTimes(pickRows(sums, listOf(active)))};
  sheet.weights.setZero(sheet.centres.rows() + 1, dimensions);
  fitWeights(model, *design, statistics, sheet.prior * noiseVariance);
}

// Sets how the map is scored and trained.
void setRules(Gtm& model) {
  const bool hasSplines = model.sheet.basis == Basis::kSpline;
  model.sheet.start = SheetStart::kNeighbours;
  // On a lone row's islet the sheet's slope is only rounding, which would send the row anywhere.
  model.sheet.leastSteepness = std::numeric_limits<double>::epsilon();
  if (model.space.reduction || hasSplines) model.mixture.cutoff = kShortCutoff;
  if (model.space.reduction && hasSplines) model.mixture.exactNodes = exactNodesFor(model.space.dimensions());
  // A node of an island must not take after rows from across the sea.
  model.mixture.landscapeCutoff = model.mixture.cutoff;
  model.convergence.toleranceRule = ToleranceRule::kScaled;
}

// A held-out row is about as far from the sheet as from its nearest neighbour. A few landmarks are allowed so
// little noise that a row's neighbours fall below the cutoff, and EM leaves each node at its own row.
ValidationOptions noiseRange(const Landmarks& landmarks, const Gtm& model) {
  const double spacing = landmarks.squaredSpacing;
  const double most = landmarks.points.rows() <= kFewLandmarks ? spacing / (2 * kShortCutoff)
                                                               : std::numeric_limits<double>::infinity();
  const double first = std::min(spacing / static_cast<double>(model.space.dimensions()), most);
  return {std::max(first, model.noise.floor), most};
}

}  // namespace

Gtm fitSheetToLayout(Gtm model, const Matrix& x, const Sample& sample, const Landmarks& landmarks,
                     Matrix positions, const GtmOptions& options) {
  positions = separated(positions);
  placeSheet(model, positions, options);
  setRules(model);
  const ValidationOptions validation = noiseRange(landmarks, model);
  const auto fit = [&](Gtm& fitted, const Matrix& points, const Indices& assignments) {
    const GroupMeans means = averageByGroup(points, sample.weights, assignments, positions.rows());
    if (fitted.sheet.basis == Basis::kSpline) return fitSplines(fitted, positions, means);
    fitDenseSheet(fitted, positions, means, validation.firstVariance);
  };

  const std::vector<SheetFold> folds = makeFolds(model, x, sample, landmarks);
  std::vector<Gtm> foldModels;
  for (const SheetFold& fold : folds) {
    Gtm& foldModel = foldModels.emplace_back(model);
    foldModel.space.reduction = fold.reduction;
    fit(foldModel, fold.points.size() > 0 ? fold.points : sample.points, fold.assignments);
  }
  HeldOutFit heldOut = validate(std::move(foldModels), folds, validation);

  if (const auto& ofFolds = folds.front().reduction; ofFolds && model.space.reduction)
    model.space.reduction->variance = ofFolds->variance;
  fit(model, sample.points, landmarks.assignments);
  model.noise = {heldOut.noiseVariance, heldOut.noiseVariance, NoiseFloorKind::kValidated};
  model.calibration = std::move(heldOut.calibration);
  if (model.noise.variance >= validation.mostVariance) {
    model.notices.add("few-rows",
                      "There are too few distinct rows to judge the noise by, so the map has memorised "
                      "them, and finds new rows unlikely.");
  }
  return model;
}

}  // namespace initlab
