#include "core/gtm/start/starter.h"

#include <algorithm>
#include <utility>

#include "core/folds/clusters.h"
#include "core/gtm/start/affinities.h"
#include "core/gtm/start/flat_start.h"
#include "core/gtm/start/sheet_fit.h"
#include "core/gtm/start/sheet_size.h"
#include "core/gtm/start/unfolding.h"
#include "core/math/neighbour_graph.h"
#include "core/math/pca.h"
#include "core/size_limits.h"

namespace initlab {
namespace {

// The least noise variance, as a share of the mean column variance. It keeps a sheet that passes through
// every row from having an infinite density.
constexpr double kRelativeNoiseFloor = 1e-6;

// A table with more features than this is reduced, unless the caller says otherwise. Unreduced, MNIST takes
// six times as long and errs 13% more. Raising it keeps more tables exact.
constexpr Index kMostUnreducedFeatures = 64;
// Such a table is reduced to this many axes. Raising it keeps more detail, and more noise: 64 take a third
// longer, and err no less.
constexpr Index kReducedAxes = 40;

// t-SNE's heavy tail makes room for many dimensions in two, and tears points that need no such room into
// false islands. Below this intrinsic dimension, which parts solids from anything richer, the kernel is
// squared (Kobak and others, 2019). Raising it keeps more tables in one piece.
constexpr double kLightTailBelowDimension = 3.5;

// This gives about 40 frames of the layout, enough to animate it.
constexpr int kLayoutStepsPerReport = 6;

// Each of the four stages counts as a quarter of the work.
StartProgress progressIn(StartStage stage, double shareOfStage = 1) {
  return {(static_cast<int>(stage) + shareOfStage) / 4, stage, {}};
}

void checkReduce(Count axes, Index features) {
  if (axes > kMaxReducedAxes)
    fail(ErrorCode::kTooLarge, "reduce is ", axes, "; the limit is ", kMaxReducedAxes);
  if (axes > features)
    fail(ErrorCode::kInvalidOption, "reduce is ", axes, ", but x has only ", features, " features");
}

// Gives the number of axes that a neighbour start reduces the table to, or 0 for none.
Index axesForNeighbours(Index features, const GtmOptions& options) {
  return static_cast<Index>(options.reduce.value_or(features > kMostUnreducedFeatures ? kReducedAxes : 0));
}

Index rankUpToTwo(const Matrix& points) {
  const Scaling centring(summarizeColumns(points), false);
  return rankOf(principalAxes(points, centring, std::min<Index>(2, points.cols())));
}

Layout firstLayout(const Landmarks& landmarks, Index dimensions, double perplexity, double exaggeration) {
  const Matrix& points = landmarks.points;
  const NeighbourGraph& graph = landmarks.graph;
  LayoutOptions options{exaggeration};
  if (points.rows() < 2) return beginLayout(Matrix::Zero(points.rows(), dimensions), SparseMatrix(), options);
  if (intrinsicDimension(graph) < kLightTailBelowDimension) options.tail = Tail::kLight;
  return beginLayout(unfold(points, graph, dimensions), findAffinities(graph, perplexity), options);
}

// Gives each sampled row the first of its group in the sample.
Indices firstOfSampledGroups(const Indices& groups, const Sample& sample) {
  Indices sampled(sample.rows.size());
  for (Index i = 0; i < sampled.size(); ++i) sampled[i] = groups[sample.rows[i]];
  Indices firsts = firstOfGroups(sampled);
  if (firsts.head(sample.drawn).maxCoeff() == 0)
    failTable(ErrorCode::kTooFewRows, "has no rows to hold aside, as they are all in one group");
  return firsts;
}

}  // namespace

GtmStarter::GtmStarter(const Matrix& x, GtmOptions options) : x_(x), options_(std::move(options)) {
  const Index features = featureStarts(options_.table.levels, x.cols()).back();
  checkReduce(options_.reduce.value_or(0), features);
  askedDimensions_ = checkSheetOptions(features, options_);
  // A reduction's axes come from a sample, so the table may be as long as it likes.
  const bool isReduced = options_.wantsNeighbours() && axesForNeighbours(features, options_) > 0;
  if (!isReduced || x.rows() <= kMaxShorterSide) checkSizeForAxes(x.rows(), features);
  if (options_.neighbours.landmarks > kMaxLandmarks) {
    fail(ErrorCode::kTooLarge, "layout.landmarks is ", options_.neighbours.landmarks, "; the limit is ",
         withCommas(kMaxLandmarks));
  }

  FittedEncoder fitted = fitEncoder(x, options_.table);
  const double meanVariance = checkedTotalVariance(x, fitted.deviation) / static_cast<double>(features);
  model_.seed = options_.seed;
  model_.space.encoder = std::move(fitted.encoder);
  model_.notices = std::move(fitted.notices);
  // The default prior and the floor follow the variance, so that a map does not depend on the table's units.
  model_.sheet.prior = options_.prior.value_or(1 / meanVariance);
  model_.noise.floor = kRelativeNoiseFloor * meanVariance;
  deviation_ = std::move(fitted.deviation);
  hasGaps_ = fitted.hasGaps;
}

bool GtmStarter::sampleForNeighbours() {
  if (!options_.wantsNeighbours()) return false;
  const Index axes = axesForNeighbours(model_.space.encoder.features(), options_);
  sample_ = drawSample(x_, hasGaps_, {options_.neighbours.landmarks, axes}, model_.space);

  const Index rank = rankUpToTwo(sample_.points);
  // Rows on a line need no layout to be put in order.
  if (rank < 2 && !options_.start) {
    checkSizeForAxes(x_.rows(), model_.space.encoder.features());
    model_.space.reduction.reset();
    return false;
  }
  dimensions_ = chooseDimensions(rank, askedDimensions_, model_.notices);
  return true;
}

void GtmStarter::chooseAndArrangeLandmarks() {
  const DistinctPoints distinct = findDistinctPoints(sample_.points);
  const double perplexity = perplexityFor(distinct.points.rows(), options_.neighbours);
  const double exaggeration = exaggerationFor(distinct.points.rows(), options_.neighbours);
  landmarks_ = chooseLandmarks(distinct, neighboursFor(perplexity));
  if (options_.groups.size() > 0) landmarks_.originals = firstOfSampledGroups(options_.groups, sample_);
  layout_ = firstLayout(landmarks_, dimensions_, perplexity, exaggeration);

  previewRows_ = choosePreviewRows(x_.rows(), options_.preview);
  if (previewRows_.size() == 0) return;
  const Matrix means =
      averageByGroup(sample_.points, sample_.weights, landmarks_.assignments, landmarks_.points.rows()).means;
  previewLandmarks_ = findNearest(model_.space.pointsOf(x_, listOf(previewRows_)), means, 1).targets;
}

StartProgress GtmStarter::reportLayout(StartStage stage) {
  const double done = shareDone(layout_);
  next_ = done < 1 ? StartStage::kLayout : StartStage::kSheet;
  StartProgress progress = stage == StartStage::kLayout ? progressIn(stage, done) : progressIn(stage);
  if (previewRows_.size() > 0) {
    const Matrix positions = latentPositions(layout_);
    progress.preview = {previewRows_, pickRows(positions, listOf(previewLandmarks_))};
  }
  return progress;
}

void GtmStarter::fitSheet() {
  if (usesNeighbours_) {
    model_ = fitSheetToLayout(model_, x_, sample_, landmarks_, latentPositions(layout_), options_);
    model_.regression = fitRegression(model_.space.encoder, x_);
  } else {
    startFlat(x_, deviation_, hasGaps_, options_, askedDimensions_, model_);
  }
  // The starter may live on while its map is trained, which needs the memory.
  sample_ = {};
  landmarks_ = {};
  layout_ = {};
}

std::optional<StartProgress> GtmStarter::step() {
  if (!next_) return std::nullopt;
  const StartStage stage = *next_;
  switch (stage) {
    case StartStage::kReduce:
      usesNeighbours_ = sampleForNeighbours();
      next_ = usesNeighbours_ ? StartStage::kLandmarks : StartStage::kSheet;
      return progressIn(stage);
    case StartStage::kLandmarks:
      chooseAndArrangeLandmarks();
      return reportLayout(stage);
    case StartStage::kLayout:
      advanceLayout(layout_, kLayoutStepsPerReport);
      return reportLayout(stage);
    case StartStage::kSheet:
      break;
  }
  fitSheet();
  next_.reset();
  return progressIn(stage);
}

Gtm GtmStarter::result() {
  while (next_) {
    if (next_ == StartStage::kLayout) next_ = StartStage::kSheet;
    step();
  }
  return model_;
}

}  // namespace initlab
