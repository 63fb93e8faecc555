#include "core/gtm/start/sheet_fit.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "core/gtm/design.h"
#include "core/gtm/em/maximization.h"
#include "core/gtm/start/cross_validation.h"
#include "core/gtm/start/sheet_size.h"
#include "core/gtm/start/spline_fit.h"
#include "core/math/nearest.h"
#include "core/math/rows.h"

namespace initlab {
namespace {

// The ridge penalty on the weights, beside a pull of 1 from each row. Raising it smooths the sheet between
// the landmarks, and blurs rows that are close.
constexpr double kRidgePenalty = 0.05;

// Gives the model its latent points, and for any basis but splines, its centres.
void placeSheet(Gtm& model, const Matrix& positions, const GtmOptions& options) {
  const Index features = model.space.encoder.features();
  if (positions.cols() == 2 && options.allowsSplines()) {
    placeSplineGrid(positions.rows(), features, options.neighbours, model.sheet);
    // A ridge would draw each centre to the middle of the table, as it has only a row or two to hold it.
    model.sheet.prior = options.prior.value_or(0);
    return;
  }
  Random random(options.seed);
  const SheetSize size = neighbourSheetSize(options, positions.cols(), features, positions.rows());
  placeBasis(size, positions.cols(), features, options, random, model.sheet);
}

// Sets the mixing proportions and weights of a sheet of the caller's choice. Each landmark's rows go to the
// node nearest its position, and one M-step takes those as the responsibilities.
void fitDenseSheet(Gtm& model, const Matrix& positions, const LandmarkMeans& landmarks, double noiseCeiling) {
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
  // Where the ceiling holds the noise down, the penalty falls to the one that EM will use.
  const double penalty = std::min(kRidgePenalty, std::max(noiseCeiling, model.noise.floor) * sheet.prior);
  sheet.weights.setZero(sheet.centres.rows() + 1, dimensions);
  fitWeights(model, *design, statistics, penalty);
}

}  // namespace

Gtm fitSheetToLayout(Gtm model, const Matrix& x, const Sample& sample, const Landmarks& landmarks,
                     const Matrix& positions, const GtmOptions& options) {
  const NeighbourStartOptions& settings = options.neighbours;
  const auto landmarkCount = static_cast<double>(positions.rows());
  const auto dimensions = static_cast<double>(sample.points.cols());
  model.sheet.start = SheetStart::kNeighbours;
  placeSheet(model, positions, options);
  const bool hasSplines = model.sheet.basis == Basis::kSpline;
  if (model.space.reduction || hasSplines) model.mixture.cutoff = kShortCutoff;
  if (model.space.reduction && hasSplines) model.mixture.exactNodes = kExactNodes;
  // A node of an island must not take after rows from across the sea.
  model.mixture.landscapeCutoff = model.mixture.cutoff;
  model.convergence.toleranceRule = ToleranceRule::kScaled;

  const std::vector<SheetFold> folds = makeFolds(model, x, sample, landmarks, settings);
  if (const auto& refitted = folds.front().reduction; refitted && model.space.reduction)
    model.space.reduction->variance = refitted->variance;
  const double noiseCeiling = std::pow(landmarkCount / settings.fewLandmarks, settings.noiseCeilingExponent) *
                              landmarks.squaredSpacing;

  const auto fit = [&](Gtm& fitted, const Matrix& points, const Indices& assignments) {
    const LandmarkMeans means = averageByLandmark(points, sample.weights, assignments, positions.rows());
    if (hasSplines) return fitSplines(fitted, positions, means, settings);
    fitDenseSheet(fitted, positions, means, noiseCeiling);
  };

  std::vector<Gtm> foldModels;
  for (const SheetFold& fold : folds) {
    Gtm& foldModel = foldModels.emplace_back(model);
    foldModel.space.reduction = fold.reduction;
    fit(foldModel, fold.points.size() > 0 ? fold.points : sample.points, fold.landmarks);
  }
  HeldOutFit heldOut =
      validate(std::move(foldModels), folds, landmarks.squaredSpacing / dimensions, noiseCeiling, settings);

  fit(model, sample.points, landmarks.assignments);
  model.noise = {heldOut.noiseVariance, heldOut.noiseVariance, NoiseFloorKind::kValidated};
  model.calibration = std::move(heldOut.calibration);
  if (model.noise.variance >= noiseCeiling && landmarkCount < settings.fewLandmarks) {
    model.notices.add("few-rows",
                      "There are too few distinct rows to judge the noise by, so the map has memorised "
                      "them, and finds new rows unlikely.");
  }
  return model;
}

}  // namespace initlab
