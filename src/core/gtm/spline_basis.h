// Quadratic B-splines on the grid of latent points, which let a sheet grow with its table. A point's
// support is the 3 × 3 sites of the grid around it. Only a site near some row has a centre of its own, and
// any other shares the nearest. So the activations sum to 1 everywhere, and the sea takes after its shore.

#pragma once

#include <array>
#include <utility>
#include <vector>

#include "core/eigen.h"
#include "core/gtm/sheet.h"

namespace initlab {

constexpr int kSplineSide = 3;
constexpr int kSplineTerms = kSplineSide * kSplineSide;

// The sites of a point's support, or their centres, among which one may come more than once.
using SplineSupport = std::array<int, kSplineTerms>;
using SplineFactors = std::array<double, kSplineTerms>;

struct SplineTerms {
  // Adds to `sum` the support's rows of the weights, each times its factor.
  void addTo(double* sum, const Matrix& weights) const;

  SplineSupport support;
  SplineFactors factors;
};

// Gives the activations at a latent point of the sites around it, which are numbered as the latent points
// are. The middle site is the nearest. With an axis, it gives their derivatives along that.
SplineTerms splineSitesAt(const Sides& grid, const double* point, int derivativeAxis = -1);

class SplineBasis {
 public:
  explicit SplineBasis(const Sheet& sheet);

  // Does what splineSitesAt does, with each site's centre in its place.
  [[nodiscard]] SplineTerms at(const double* point, int derivativeAxis = -1) const;
  // Lists the pairs of centres whose own sites are next to each other.
  [[nodiscard]] const std::vector<std::pair<int, int>>& adjacentCentres() const { return adjacent_; }

 private:
  Sides grid_;
  // The centre of each site.
  std::vector<int> centres_;
  std::vector<std::pair<int, int>> adjacent_;
};

}  // namespace initlab
