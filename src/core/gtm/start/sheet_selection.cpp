#include "core/gtm/start/sheet_selection.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "core/gtm/axis_basis.h"
#include "core/gtm/start/cross_validation.h"
#include "core/gtm/start/sheet_size.h"
#include "core/gtm/start/soft_assignment.h"

namespace initlab {
namespace {

struct Candidate {
  Gtm model;
  SoftAssignment assignment;
  HeldOutFit fit;
};

// Gives the numbers of centres along a side that may be tried, finest first.
std::vector<Count> candidateSides(double landmarks, const NeighbourStartOptions& options) {
  double side = std::clamp(options.finestSideFactor * std::pow(landmarks, options.finestSideExponent),
                           options.leastFinestSide, options.mostFinestSide);
  std::vector<Count> sides;
  do {
    sides.push_back(std::llround(side));
    side /= options.coarseningFactor;
  } while (side >= options.leastSide && side * side >= landmarks * options.leastCentresPerLandmark);
  return sides;
}

std::vector<Gtm> fitEachFold(const Candidate& candidate, const std::vector<Fold>& folds, const Sample& sample,
                             double penalty, const NeighbourStartOptions& options) {
  std::vector<Gtm> models;
  for (const Fold& fold : folds) {
    Gtm& model = models.emplace_back(candidate.model);
    model.space.reduction = fold.reduction;
    const Matrix& points = fold.points.size() > 0 ? fold.points : sample.points;
    fitToAssignment(model, candidate.assignment, points, fold.landmarks, penalty, options);
  }
  return models;
}

}  // namespace

Gtm fitSheetToLayout(Gtm model, const Matrix& x, const Sample& sample, const Landmarks& landmarks,
                     const Matrix& positions, const GtmOptions& options) {
  const NeighbourStartOptions& settings = options.neighbours;
  const auto landmarkCount = static_cast<double>(positions.rows());
  const auto dimensions = static_cast<double>(sample.points.cols());
  const Index features = model.space.encoder.features();
  if (model.space.reduction) model.mixture.cutoff = kReducedCutoff;
  // A node of an island must not take after rows from across the sea.
  model.mixture.landscapeCutoff = model.mixture.cutoff;
  model.convergence.toleranceRule = ToleranceRule::kScaled;

  const std::vector<Fold> folds = makeFolds(model, x, sample, landmarks.assignments, settings);
  if (const auto& refitted = folds.front().reduction; refitted && model.space.reduction)
    model.space.reduction->variance = refitted->variance;
  const double noiseCeiling = std::pow(landmarkCount / settings.fewLandmarks, settings.noiseCeilingExponent) *
                              landmarks.squaredSpacing;
  // Where the ceiling holds the noise down, the penalty falls to the one that EM will use.
  const double penalty =
      std::min(settings.ridgePenalty, std::max(noiseCeiling, model.noise.floor) * model.sheet.prior);

  const auto tryCandidate = [&](Count side, double noiseGuess) {
    Candidate candidate{model, {}, {}};
    Random random(options.seed);
    const SheetSize size = neighbourSheetSize(options, positions.cols(), features, side);
    placeBasis(size, positions.cols(), features, options, random, candidate.model.sheet);
    if (separableBasis(candidate.model.sheet, kRoundingCutoff))
      candidate.model.sheet.solver = Solver::kBanded;
    candidate.assignment = assignToNodes(positions, candidate.model.sheet.latent, settings);
    candidate.fit = validate(fitEachFold(candidate, folds, sample, penalty, settings), folds, noiseGuess,
                             noiseCeiling, settings);
    return candidate;
  };
  const std::vector<Count> sides = candidateSides(landmarkCount, settings);
  Candidate best = tryCandidate(sides.front(), landmarks.squaredSpacing / dimensions);
  for (size_t i = 1; i < sides.size() && !options.centres; ++i) {
    Candidate coarser = tryCandidate(sides[i], best.fit.noiseVariance);
    if (coarser.fit.logLikelihood < best.fit.logLikelihood + settings.leastGainToCoarsen * dimensions) break;
    best = std::move(coarser);
  }

  model = std::move(best.model);
  fitToAssignment(model, best.assignment, sample.points, landmarks.assignments, penalty, settings);
  model.noise = {best.fit.noiseVariance, best.fit.noiseVariance, NoiseFloorKind::kValidated};
  model.calibration = std::move(best.fit.calibration);
  if (model.noise.variance >= noiseCeiling && landmarkCount < settings.fewLandmarks) {
    model.notices.add("few-rows",
                      "There are too few distinct rows to judge the noise by, so the map has memorised "
                      "them, and finds new rows unlikely.");
  }
  return model;
}

}  // namespace initlab
