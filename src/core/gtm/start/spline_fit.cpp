#include "core/gtm/start/spline_fit.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/gtm/latent.h"
#include "core/gtm/spline_regression.h"
#include "core/math/product.h"
#include "core/math/rows.h"
#include "core/size_limits.h"

namespace initlab {

void placeSplineGrid(Index landmarks, Index features, const NeighbourStartOptions& options, Sheet& sheet) {
  const double wanted = options.sidePerRootLandmark * std::sqrt(static_cast<double>(landmarks));
  // A caller should be able to reconstruct every node at once.
  const double affordable = std::sqrt(static_cast<double>(kMaxCells) / static_cast<double>(features));
  const Count side = std::max(static_cast<Count>(std::min(wanted, affordable)), options.leastNodeSide);
  sheet.basis = Basis::kSpline;
  sheet.latent = regularGrid(sheet.grid.emplace(Sides{side, side}));
}

void fitSplines(Gtm& model, const Matrix& positions, const LandmarkMeans& landmarks,
                const NeighbourStartOptions& options) {
  Sheet& sheet = model.sheet;
  const Sides grid = sheet.grid.value_or(Sides());
  std::vector<int> fitted;
  // Each site has its share of the landmarks, and of the rows.
  Row shares = Row::Zero(sheet.latent.rows());
  Row mass = shares;
  for (int i = 0; i < positions.rows(); ++i) {
    if (landmarks.counts[i] == 0) continue;
    fitted.push_back(i);
    const auto [sites, activations] = splineSitesAt(grid, rowData(positions, i));
    for (int k = 0; k < kSplineReach; ++k) {
      shares[sites[k]] += activations[k];
      mass[sites[k]] += activations[k] * landmarks.counts[i];
    }
  }
  std::vector<int> centres;
  for (int site = 0; site < shares.size(); ++site) {
    if (shares[site] > options.leastCentreShare) centres.push_back(site);
    if (shares[site] <= options.leastNodeShare) mass[site] = 0;
  }
  model.mixture.proportions = mass / mass.sum();
  sheet.centres = pickRows(sheet.latent, centres);

  const SplineRegression regression(sheet, pickRows(positions, fitted));
  const Row ones = Row::Ones(std::ssize(fitted));
  const Matrix moments = regression.transposeTimes(pickRows(landmarks.means, fitted));
  // Each centre begins at the mean of the landmarks that it reaches, and the bias at 0.
  const Matrix reached = regression.transposeTimes(ones.transpose());
  Row inverses = Row::Zero(reached.rows());
  for (Index m = 0; m < sheet.centres.rows(); ++m) inverses[m] = 1 / reached(m, 0);
  sheet.weights = scaledRows(moments, inverses);
  regression.improve(ones, 0, options.smoothing, moments, sheet.weights);
}

}  // namespace initlab
