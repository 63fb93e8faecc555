// Every setting of the neighbour start, in the order of the stages that read them. The layout is chaotic, so
// almost any change here gives another picture, if one of the same quality. docs/map-method.md has the
// method.

#pragma once

#include <algorithm>
#include <optional>

#include "core/eigen.h"

namespace initlab {

// A setting that changes with the number of landmarks. The rows of a long table must spread more evenly, or
// many would share a pixel, and its layout takes most of the time.
struct ByLength {
  static constexpr double kShort = 5'000;
  static constexpr double kLong = 15'000;

  [[nodiscard]] double at(Index landmarks) const {
    const double share = (static_cast<double>(landmarks) - kShort) / (kLong - kShort);
    return ifShort + (ifLong - ifShort) * std::clamp(share, 0.0, 1.0);
  }

  double ifShort;
  double ifLong;
};

struct NeighbourStartOptions {
  // The sample (sample.h).

  // At most this many rows are laid out, and the distinct ones are the landmarks. Raising it gives a long
  // table finer detail and a larger model, in time that is at worst quadratic.
  Index landmarks = 20'000;
  // In a longer table, this share of them are its most remote rows, so that a rare cluster gets its island.
  // Raising it makes room for more such clusters, and takes it from the ordinary rows.
  double remoteShare = 0.1;
  // A row's remoteness is measured from this many others. Raising it finds rare clusters that are nearer to
  // common ones, and slows a pass over the whole table.
  Index remotenessPivots = 512;
  // A table with more features than this is reduced, unless the caller says otherwise. Raising it keeps more
  // tables exact, and slower.
  Index mostUnreducedFeatures = 64;
  // Such a table is reduced to this many axes. Raising it keeps more detail, and more noise. A row with gaps
  // costs its cube.
  Index reducedAxes = 40;
  // For the start alone, a gap is imputed from this many neighbours. Raising it smooths the imputed values.
  Index imputationNeighbours = 10;
  // The neighbours come from this many rows. Raising it finds nearer ones, in linear time.
  Index imputationDonors = 2'000;
  // Each round measures distances with the values that the last one imputed. Raising it refines them.
  int imputationRounds = 3;
  // A neighbour's imputed value has this weight beside a known one. Raising it spreads guesses further.
  double imputedValueWeight = 0.1;

  // The landmarks (landmarks.h).

  // A row is isolated, and gets no landmark, if its squared distance to the nearest other is over
  // `isolationFactor` times this quantile of all such distances. Raising either isolates fewer rows.
  double isolationQuantile = 0.9;
  double isolationFactor = 4;
  // More copies than the first of these, or than the sampled rows over the second, are a cluster or a value
  // that recurs, which new rows will join. Raising the first takes larger clusters for copies.
  Index mostCopies = 10;
  Index rowsPerCopy = 30;

  // The neighbour graph and the affinities (neighbour_graph.h, affinities.h).

  // This is each point's effective number of neighbours (van der Maaten and Hinton, 2008). Raising it favours
  // large structures over small ones, and takes longer.
  std::optional<double> perplexity;
  ByLength defaultPerplexity{20, 12};
  // A small table has a perplexity of its points over this. Raising it parts smaller clusters there.
  double pointsPerPerplexity = 6;
  // At a perplexity of 1 a point would see only its nearest neighbour. Raising this joins more of a tiny
  // table.
  double leastPerplexity = 1.5;
  // The graph has this many neighbours for each unit of perplexity. Raising it cuts off less of each point's
  // Gaussian, and adds edges to every step.
  double neighboursPerPerplexity = 2.5;

  // The first positions (unfolding.h).

  // Geodesic distances are measured from this many points. Raising it steadies the arrangement of the
  // islands.
  Index pivots = 32;
  // Paths run through this many neighbours of each point. Raising it joins more pieces, until paths jump from
  // one turn of a rolled sheet to the next.
  Index pathNeighbours = 7;
  // Where no path leads, the straight distance times this stands in. Raising it starts the pieces further
  // apart.
  double detourFactor = 2;

  // The layout (layout.h).

  // Gradient descent takes this many steps. Raising it lets the clusters settle further, in linear time.
  ByLength steps{360, 210};
  // Attraction is multiplied by this in the end. Raising it tightens the islands and widens the sea between
  // them (Böhm, Berens and Kobak, 2022).
  std::optional<double> exaggeration;
  ByLength defaultExaggeration{1.35, 1.1};
  // It is multiplied by this at first. Raising it gathers each cluster more firmly before the clusters
  // spread.
  double earlyExaggeration = 12;
  // The early exaggeration lasts this many steps. Raising it leaves fewer clusters in pieces, and less time
  // for detail.
  int earlySteps = 60;
  // It then falls linearly over this many steps. Raising it makes the expansion gentler.
  double easingSteps = 30;
  // Strong attraction would crush a few points into one, so neither exaggeration may pass the number of
  // points over its setting here. Raising them weakens the exaggeration on small tables.
  double pointsPerEarlyExaggeration = 20;
  double pointsPerExaggeration = 50;
  // t-SNE's heavy tail makes room for many dimensions in two, and tears points that need no such room into
  // false islands. Below this intrinsic dimension the kernel is squared (Kobak and others, 2019). Raising it
  // keeps more tables in one piece.
  double lightTailBelowDimension = 3.5;
  // The first positions have this deviation, where the kernel's width is 1. Raising it keeps more of their
  // arrangement, and of its faults.
  double initialDeviation = 1e-2;
  // A step keeps this share of the last one. Raising it moves clusters faster, and overshoots more.
  float momentum = 0.8F;
  // A coordinate's gain grows by the first while its force keeps its direction, and is otherwise multiplied
  // by the second, down to the third (the delta-bar-delta rule of t-SNE). Raising any makes the steps bolder.
  float gainIncrement = 0.2F;
  float gainDecay = 0.8F;
  float leastGain = 0.01F;
  // No coordinate moves further in a step. Raising it lets single points be flung out of their clusters.
  float longestMove = 5;
  // The repulsion's tiles are made again after this many steps. Raising it sorts less often, and leaves more
  // pairs to be summed one by one.
  int stepsPerTiling = 10;
  // The layout is scaled to reach this far in the latent square, whose edge is at 1. Raising it leaves less
  // shore for the outer islands.
  double extent = 0.94;
  // Up to this many points come out in clumps too tight for the sheet, so they are then pushed apart. Raising
  // it spaces out larger tables too, in quadratic time.
  Index mostPointsToSeparate = 100;
  // Pairs are pushed towards this distance, over the number of points along a side if they formed a grid.
  // Raising it spaces the points more evenly, and blurs their clusters.
  double separation = 0.9;
  // They are pushed this many times. Raising it brings them nearer to that distance.
  int separationRounds = 30;

  // The default sheet, of splines (spline_fit.h).

  // For n landmarks the grid has this many times √n nodes along a side. Raising it keeps more of the layout's
  // detail, and of its stray points, in a larger model that comes closer to holding its rows.
  double sidePerRootLandmark = 1.4;
  // A site of the grid has a centre of its own if the landmarks' activations there sum to more than the
  // first, and is an active node above the second. A landmark gives its nearest site at least 1/4, and rows
  // are not counted, so the rarest cluster keeps its island. Raising them gives a smaller, faster and rougher
  // map.
  double leastCentreShare = 0.005;
  double leastNodeShare = 0.2;
  // This is the penalty on the difference between adjacent centres' weights, beside a pull of 1 from each
  // landmark. Raising it makes each node the mean of more rows.
  double smoothing = 0.1;

  // The grid has at least this many nodes along a side.
  Count leastNodeSide = 24;

  // The cross-validation (cross_validation.h).

  // A fold holds out one row in this many. Raising it leaves more rows to fit, and takes more folds.
  Index folds = 5;
  // A fold holds out at most the first number of rows, and folds are added until they have the second. That
  // is enough to know the noise within a few percent. Raising them resolves rarer rows in `typicality`.
  Index mostRowsPerFold = 800;
  Index leastHeldOutRows = 300;
  // EM on the noise variance ends after this many iterations, or when it changes by less than this share.
  // Raising the first makes it more exact, and the second less.
  int noiseIterations = 12;
  double noiseTolerance = 0.03;
  // A category that has this share of the features is hidden in the held-out rows, to see what its want does
  // to their density. Raising it measures fewer.
  double leastMeasuredShare = 0.1;
  // With few landmarks, held-out rows are as far from the sheet as the table is wide, and EM would draw every
  // node to the middle. So for n landmarks the noise variance has a ceiling:
  //   (n / fewLandmarks)^noiseCeilingExponent × the median squared distance between neighbours.
  // The exponent only has to lift it out of reach soon. Raising `fewLandmarks` lets larger tables be
  // memorised, and raising the exponent sharpens the change.
  double fewLandmarks = 36;
  double noiseCeilingExponent = 6;
};

}  // namespace initlab
