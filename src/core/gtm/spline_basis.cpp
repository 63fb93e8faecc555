#include "core/gtm/spline_basis.h"

#include <algorithm>
#include <cmath>

#include "core/math/simd.h"

namespace initlab {
namespace {

struct SideTerms {
  std::array<int, kSplineSide> steps;
  std::array<double, kSplineSide> factors;
};

// `direction` is −1 where the coordinate falls as the step rises.
SideTerms alongSide(Count side, double direction, double coordinate, bool isDerivative) {
  const auto last = static_cast<int>(side - 1);
  const double stepsPerUnit = last / 2.0;
  const double place = (direction * std::clamp(coordinate, -1.0, 1.0) + 1) * stepsPerUnit;
  const double nearest = std::nearbyint(place);
  const double t = place - nearest;
  const auto step = static_cast<int>(nearest);
  SideTerms terms{{std::max(step - 1, 0), step, std::min(step + 1, last)},
                  {(0.5 - t) * (0.5 - t) / 2, 0.75 - t * t, (0.5 + t) * (0.5 + t) / 2}};
  if (isDerivative) {
    // Beyond the square the sheet is constant.
    const double rate = std::abs(coordinate) > 1 ? 0 : direction * stepsPerUnit;
    terms.factors = {rate * (t - 0.5), rate * -2 * t, rate * (t + 0.5)};
  }
  return terms;
}

}  // namespace

void SplineTerms::addTo(double* sum, const Matrix& weights) const {
  for (int k = 0; k < kSplineTerms; ++k)
    simd::addScaled(sum, factors[k], rowData(weights, support[k]), weights.cols());
}

SplineTerms splineSitesAt(const Sides& grid, const double* point, int derivativeAxis) {
  const SideTerms across = alongSide(grid[0], 1, point[0], derivativeAxis == 0);
  const SideTerms down = alongSide(grid[1], -1, point[1], derivativeAxis == 1);
  SplineTerms terms;
  for (int a = 0; a < kSplineSide; ++a) {
    for (int b = 0; b < kSplineSide; ++b) {
      terms.support[a * kSplineSide + b] = across.steps[a] * static_cast<int>(grid[1]) + down.steps[b];
      terms.factors[a * kSplineSide + b] = across.factors[a] * down.factors[b];
    }
  }
  return terms;
}

// A breadth-first search from the centres' own sites gives every other site the nearest.
SplineBasis::SplineBasis(const Sheet& sheet)
    : grid_(sheet.grid.value_or(Sides())), centres_(sheet.latent.rows()) {
  const auto height = static_cast<int>(grid_[1]);
  const auto sites = static_cast<int>(centres_.size());
  std::vector<bool> hasCentre(sites);
  std::vector<int> queue;
  for (int centre = 0; centre < sheet.centres.rows(); ++centre) {
    const int site = splineSitesAt(grid_, rowData(sheet.centres, centre)).support[kSplineTerms / 2];
    centres_[site] = centre;
    hasCentre[site] = true;
    queue.push_back(site);
  }
  const auto neighboursOf = [&](int site) {
    return std::array{site % height > 0 ? site - 1 : site, site % height < height - 1 ? site + 1 : site,
                      site >= height ? site - height : site, site + height < sites ? site + height : site};
  };
  for (const int site : queue) {
    for (const int other : neighboursOf(site)) {
      if (other > site && hasCentre[other]) adjacent_.emplace_back(centres_[site], centres_[other]);
    }
  }
  for (size_t next = 0; next < queue.size(); ++next) {
    const int site = queue[next];
    for (const int other : neighboursOf(site)) {
      if (hasCentre[other]) continue;
      centres_[other] = centres_[site];
      hasCentre[other] = true;
      queue.push_back(other);
    }
  }
}

SplineTerms SplineBasis::at(const double* point, int derivativeAxis) const {
  SplineTerms terms = splineSitesAt(grid_, point, derivativeAxis);
  for (int& site : terms.support) site = centres_[site];
  return terms;
}

}  // namespace initlab
