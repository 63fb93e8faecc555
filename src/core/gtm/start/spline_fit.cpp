#include "core/gtm/start/spline_fit.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/gtm/latent.h"
#include "core/gtm/spline_basis.h"
#include "core/gtm/spline_regression.h"
#include "core/math/order.h"
#include "core/math/product.h"
#include "core/math/rows.h"
#include "core/size_limits.h"

namespace initlab {
namespace {

// A point gives its nearest site at least this: a quadratic B-spline is 1/2 at the edge of its cell, both
// ways.
constexpr double kLeastNearestActivation = 0.25;

// Gives, for each site of the grid, the sum of its activations at the positions, each times its weight.
Row sumAtSites(const Sheet& sheet, const Matrix& positions, const Row& weights) {
  const Sides grid = sheet.grid.value_or(Sides());
  Row sums = Row::Zero(sheet.latent.rows());
  for (Index i = 0; i < positions.rows(); ++i) {
    const auto [sites, activations] = splineSitesAt(grid, rowData(positions, i));
    for (int k = 0; k < kSplineTerms; ++k) sums[sites[k]] += activations[k] * weights[i];
  }
  return sums;
}

// Lists the landmarks that have rows, from left to right as the centres are, which suits the cache.
std::vector<int> landmarksToFit(const Matrix& positions, const Row& counts) {
  std::vector<int> listed;
  for (const int i : ascendingOrder(positions.col(0))) {
    if (counts[i] > 0) listed.push_back(i);
  }
  return listed;
}

}  // namespace

void placeSplineGrid(Index landmarks, Index features, Sheet& sheet, const SplineOptions& options) {
  const double wanted = options.sidePerRootLandmark * std::sqrt(static_cast<double>(landmarks));
  // A caller should be able to reconstruct every node at once.
  const double affordable = std::sqrt(static_cast<double>(kMaxCells) / static_cast<double>(features));
  const Count side = std::max(static_cast<Count>(std::min(wanted, affordable)), options.leastSide);
  sheet.basis = Basis::kSpline;
  sheet.grid = Sides{side, side};
  sheet.latent = regularGrid({side, side});
}

void fitSplines(Gtm& model, const Matrix& positions, const GroupMeans& landmarks,
                const SplineOptions& options) {
  Sheet& sheet = model.sheet;
  const std::vector<int> fitted = landmarksToFit(positions, landmarks.counts);
  const Matrix points = pickRows(positions, fitted);
  const Row ones = Row::Ones(points.rows());

  // Every site that a landmark reaches has a centre. A node is active if it gets as much as any landmark
  // gives its nearest site. Rows are not counted in that, so the rarest cluster keeps its island.
  const Row landmarkShares = sumAtSites(sheet, points, ones);
  Row mass = sumAtSites(sheet, points, landmarks.counts(fitted));
  std::vector<int> centres;
  for (int site = 0; site < mass.size(); ++site) {
    if (landmarkShares[site] > 0) centres.push_back(site);
    if (landmarkShares[site] < kLeastNearestActivation) mass[site] = 0;
  }
  model.mixture.proportions = mass / mass.sum();
  sheet.centres = pickRows(sheet.latent, centres);

  // Each centre begins at the mean of the landmarks that it reaches, and the bias at 0.
  const SplineRegression regression(sheet, points);
  const Matrix moments = regression.transposeTimes(pickRows(landmarks.means, fitted));
  Row inverses = regression.transposeTimes(ones.transpose()).transpose().cwiseInverse();
  inverses.tail<1>().setZero();
  sheet.weights = scaledRows(moments, inverses);
  regression.improve(ones, 0, options.smoothing, moments, sheet.weights);
}

}  // namespace initlab
