// Lays points out in one or two dimensions by t-SNE (van der Maaten and Hinton, 2008): gradient descent with
// momentum, in which the attraction is exaggerated less and less. It advances a few steps at a time, so that
// the caller can show it or stop it.

#pragma once

#include "core/eigen.h"
#include "core/math/sparse.h"
#include "core/math/tsne_attraction.h"
#include "core/math/tsne_repulsion.h"

namespace initlab {

struct LayoutOptions {
  // The factor on the attraction in the end.
  double exaggeration = 1;
  Tail tail = Tail::kHeavy;
  // The number of steps. Raising it lets the clusters settle further, in linear time. Half as many put up to
  // a tenth more false neighbours on a map.
  int steps = 240;
  // The factor on the attraction at first, which is t-SNE's usual one. Without it a map has 5% more false
  // neighbours. Raising it gathers each cluster more firmly before they spread.
  double earlyExaggeration = 12;
  // That factor falls to the final one over this many steps, about the first quarter. Raising it leaves fewer
  // clusters in pieces, and less time for detail.
  int earlySteps = 55;
  // Strong attraction would crush a few points into one, so the final factor is at most 1 + their number
  // over this. Raising it loosens the islands of small tables.
  double pointsPerExaggeration = 50;
  // The learning rate is this times the number of points, over the exaggeration. It is twice Kobak and
  // Berens's (2019), as the steps are few. Raising it spreads the layout sooner, until the points that have
  // the most neighbours oscillate.
  double relativeLearningRate = 2;
  // A step keeps this share of the last one. With t-SNE's usual 0.8, so few steps leave 3% more false
  // neighbours. Raising it moves whole clusters faster, and overshoots more.
  float momentum = 0.9F;
  // Distinct points can share a first position, as the levels of a category do, and nothing would then push
  // them apart. So each is moved at random by up to this many deviations. Raising it blurs the first
  // positions.
  double jitter = 0.01;
  // The layout is scaled to reach this far in the latent square, whose edge is at 1. Raising it leaves less
  // shore for the outer islands.
  double extent = 0.94;
};

// The state of the gradient descent. In one dimension every y stays 0.
struct Layout {
  LayoutOptions options;
  Index dimensions = 0;
  Attraction attraction;
  PlaneVectors positions;
  PlaneVectors velocities;
  int stepsTaken = 0;
};

// `initial` has a row for each point and a column for each dimension, the first with a variance of about 1.
Layout beginLayout(const Matrix& initial, const SparseMatrix& affinities, const LayoutOptions& options);

// Takes that many steps, or those that are left. How the steps are batched changes no bit.
void advanceLayout(Layout& layout, int steps);

// Gives the share of its steps that the layout has taken.
double shareDone(const Layout& layout);

// Gives the positions as they stand, scaled to fill the latent square but for a margin.
Matrix latentPositions(const Layout& layout);

}  // namespace initlab
