#include "core/gtm/start/neighbour_start.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "core/gtm/start/islands.h"
#include "core/gtm/start/layout.h"
#include "core/gtm/start/rehearsal.h"
#include "core/gtm/start/sample.h"
#include "core/math/pca.h"

namespace initlab {
namespace {

constexpr Index kMostLandmarks = 5'000;
// Below this many features, a reduction would save little.
constexpr Index kWide = 64;
constexpr Index kDefaultAxes = 40;

// The finest sheet has this many centres along a side: about four for each of 150 landmarks, and one for each
// of 3,000. Finer still, it would tell classes apart a little better, and keep each row's neighbours less
// well.
double finestSide(double landmarks) { return std::clamp(6 * std::pow(landmarks, 0.277), 16.0, 64.0); }
// Stiffer sheets are tried down to this many centres for each landmark, and this side.
constexpr double kLeastCentresPerLandmark = 0.7;
constexpr double kLeastCentreSide = 12;
constexpr double kSideStep = 1.4;
// In log-likelihood for each dimension. Short of this the finer sheet wins, as it draws the better picture.
constexpr double kClearGain = 0.005;
// With fewer landmarks, the noise of rows held aside nears the table's whole spread, and EM would draw every
// node to the middle. So the noise has a ceiling, which here is the gap between neighbours, and soon rises
// out of reach.
constexpr double kTooFewToJudge = 36;
// Keeps the sheet tame between the landmarks, beside a pull of 1 from each row. Where the noise is held down
// it falls to what EM will use, or it would blur rows that are close.
constexpr double kPenalty = 0.05;

struct Candidate {
  Gtm model;
  Footprints footprints;
  Verdict verdict;
};

}  // namespace

NeighbourStart::NeighbourStart(const Matrix& x, const Indices& informative, const GtmOptions& options,
                               Gtm& model)
    : x_(x), options_(options), model_(model), rows_(drawSample(informative, kMostSampled)) {
  const Count axes = options.reduce.value_or(model.encoder.features() > kWide ? kDefaultAxes : 0);
  if (axes > 0) model.reduction = fitReduction(x, listOf(rows_), model.encoder, static_cast<Index>(axes));
  points_ = pointsOf(x, listOf(rows_), model);
  fillFromNeighbours(points_);
}

Index NeighbourStart::rank() const {
  const Scaling centring(summarizeColumns(points_), false);
  return rankOf(principalAxes(points_, centring, std::min<Index>(2, points_.cols())));
}

void NeighbourStart::beginLayout(Index dimensions) {
  landmarks_ = chooseLandmarks(points_, kMostLandmarks);
  layout_ = std::make_unique<NeighbourLayout>(landmarks_.points, dimensions);
}

Indices NeighbourStart::landmarksOf(const Indices& rows) const {
  Matrix means(landmarks_.points.rows(), points_.cols());
  averageByOwner(points_, landmarks_.owners, means);
  return findNearest(pointsOf(x_, listOf(rows), model_), means, 1).targets;
}

void NeighbourStart::finish() {
  const Matrix places = layout().places();
  const auto landmarks = static_cast<double>(places.rows());
  const auto dimensions = static_cast<double>(points_.cols());
  const Rehearsal rehearsal(model_, x_, rows_, points_, landmarks_.owners);
  if (model_.reduction) model_.reduction->variance = rehearsal.discardedVariance();
  const double ceiling = std::pow(landmarks / kTooFewToJudge, 6) * landmarks_.typicalGap;

  // From the finest sheet to stiffer ones, for as long as the rows held aside clearly prefer those.
  std::optional<Candidate> best;
  double side = finestSide(landmarks);
  do {
    Gtm model = model_;
    Random random(options_.seed);
    const Layout sizes = islandLayout(options_, places.cols(), model.encoder.features(), std::llround(side));
    placeBasis(sizes, places.cols(), options_, random, model);
    Footprints footprints(places, model.latent,
                          std::min(kPenalty, std::max(ceiling, model.noiseFloor) * model.prior));
    const double guess = best ? best->verdict.noiseVariance : landmarks_.typicalGap / dimensions;
    Verdict verdict = rehearsal.judge(model, footprints, guess, ceiling);
    if (best && verdict.logLikelihood < best->verdict.logLikelihood + kClearGain * dimensions) break;
    best = {std::move(model), std::move(footprints), std::move(verdict)};
    side /= kSideStep;
  } while (!options_.centres && side >= kLeastCentreSide &&
           side * side >= landmarks * kLeastCentresPerLandmark);

  model_ = std::move(best->model);
  best->footprints.fitSheet(model_, points_, landmarks_.owners);
  model_.noiseVariance = model_.noiseFloor = best->verdict.noiseVariance;
  model_.ordinary = best->verdict.ordinary;
  if (model_.noiseVariance >= ceiling && landmarks < kTooFewToJudge) {
    model_.notices.add("few-rows",
                       "There are too few distinct rows to judge the noise by, so the map has memorised "
                       "them, and finds new rows unlikely.");
  }
}

}  // namespace initlab
