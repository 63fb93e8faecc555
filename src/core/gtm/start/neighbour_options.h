// Every setting of the neighbour start, in the order of the stages that read them. The layout is chaotic, so
// almost any change here gives another picture, if one of the same quality. docs/map-method.md has the
// method.

#pragma once

#include "core/eigen.h"

namespace initlab {

struct NeighbourStartOptions {
  // The sample (sample.h).

  // The start sees at most this many rows. Raising it finds rarer clusters in a long table, in linear time.
  Index sampledRows = 15'000;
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

  // At most this many points are laid out. Raising it gives finer detail, in quadratic time.
  Index landmarks = 5'000;
  // With more rows than landmarks, Lloyd's algorithm takes this many steps after the first. Raising it
  // spreads the landmarks more evenly, and each step costs a neighbour search.
  int lloydSteps = 1;
  // A row is isolated, and gets no landmark, if its squared distance to the nearest other is over
  // `isolationFactor` times this quantile of all such distances. Raising either isolates fewer rows.
  double isolationQuantile = 0.9;
  double isolationFactor = 4;

  // The neighbour graph and the affinities (neighbour_graph.h, affinities.h).

  // This is each point's effective number of neighbours (van der Maaten and Hinton, 2008). Raising it favours
  // large structures over small ones, and takes longer.
  double perplexity = 20;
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
  int steps = 240;
  // Attraction is multiplied by this in the end. Raising it tightens the islands and widens the sea between
  // them (Böhm, Berens and Kobak, 2022).
  double exaggeration = 1.5;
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

  // The sheet's size (sheet_size.h, sheet_selection.h).

  // For n landmarks, the finest sheet has finestSideFactor × n^finestSideExponent centres along a side. This
  // is no theory, but the power law through two choices: 24 a side for 150 landmarks, or four centres for
  // each, and 55 for 3,000, or one for each. Raising either tells classes apart a little better, and keeps
  // each row's neighbours less well.
  double finestSideFactor = 6;
  double finestSideExponent = 0.277;
  // That side stays in this range. Raising the first helps tiny tables, and the second long ones, for a solve
  // that grows with the fourth power of the side.
  double leastFinestSide = 16;
  double mostFinestSide = 64;
  // Each coarser sheet that is tried has its side divided by this. Raising it tries fewer.
  double coarseningFactor = 1.4;
  // None is tried with a shorter side than the first, or fewer centres for each landmark than the second.
  // Raising either keeps the picture sharp on noisy tables, at some cost in likelihood.
  double leastSide = 12;
  double leastCentresPerLandmark = 0.7;
  // A coarser sheet must gain this much held-out log-likelihood for each row and dimension. Raising it
  // favours the finer sheet, which draws the better picture.
  double leastGainToCoarsen = 0.005;
  // A sheet that is not Gaussians on a grid needs a dense solve, and has at most this many centres along a
  // side. Raising it refines such a sheet, for the sixth power in time.
  Count mostDenseSide = 16;
  // A curve has this many centres for each that a side would have. Raising it lets the curve bend more.
  Count curveCentresPerSide = 4;
  // A grid has this many nodes for each centre along a side, and at least `leastNodeSide`. A curve or a
  // random sample has `ungriddedNodesPerCentre` in all. Raising any smooths the density, and slows the
  // scoring of rows.
  double nodesPerCentre = 1.4;
  Count leastNodeSide = 24;
  Count ungriddedNodesPerCentre = 3;
  // The grid shrinks until its nodes, reconstructed, would have at most this many cells. Raising it gives
  // very wide tables finer grids, and takes more memory.
  double mostNodeCells = 1e7;

  // The sheet's first fit (soft_assignment.h).

  // A landmark is shared among the nodes around it by a Gaussian with this deviation, in spacings of the
  // nodes. Raising it smooths the sheet and widens the islands.
  double assignmentDeviation = 0.65;
  // That Gaussian reaches this many nodes: a 5 × 5 block without its corners. Raise it with the deviation.
  Index assignmentNodes = 21;
  // A node that gets less than this share of one landmark is inactive. Rows are not counted, so the rarest
  // cluster keeps its island. Raising it widens the sea.
  double leastLandmarkShare = 0.03;
  // This is the ridge penalty on the weights, beside a pull of 1 from each row. Raising it tames the sheet
  // between the landmarks, and blurs rows that are close.
  double ridgePenalty = 0.05;

  // The cross-validation (cross_validation.h).

  // A fold holds out one row in this many. Raising it leaves more rows to fit, and takes more folds.
  Index folds = 5;
  // A fold holds out at most the first number of rows, and folds are added until they have the second. That
  // is enough to know the noise within a few percent. Raising them resolves rarer rows in `typicality`.
  Index mostRowsPerFold = 400;
  Index leastHeldOutRows = 300;
  // EM on the noise variance ends after this many iterations, or when it changes by less than this share.
  // Raising the first makes it more exact, and the second less.
  int noiseIterations = 12;
  double noiseTolerance = 0.03;
  // With few landmarks, held-out rows are as far from the sheet as the table is wide, and EM would draw every
  // node to the middle. So for n landmarks the noise variance has a ceiling:
  //   (n / fewLandmarks)^noiseCeilingExponent × the median squared distance between neighbours.
  // The exponent only has to lift it out of reach soon. Raising `fewLandmarks` lets larger tables be
  // memorised, and raising the exponent sharpens the change.
  double fewLandmarks = 36;
  double noiseCeilingExponent = 6;
};

}  // namespace initlab
