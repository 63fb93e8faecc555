// The spherical Gaussian noise about each node, in the model's space.

#pragma once

#include <cmath>
#include <numbers>

#include "core/notices.h"

namespace initlab {

// Gives the logarithm of what a Gaussian density is divided by, for each dimension.
inline double logGaussianScale(double variance) { return std::log(2 * std::numbers::pi * variance) / 2; }

enum class NoiseFloorKind {
  // The floor only keeps the density finite, and a map that reaches it has memorised its rows.
  kGuard,
  // The floor is the variance that held-out rows showed, so the variance is meant to be there.
  kValidated,
};

struct Noise {
  // Sets the variance, but not below the floor. While a guard holds it up, the notices say so.
  void setVariance(double wanted, Notices& notices);

  // σ².
  double variance = 0;
  double floor = 0;
  NoiseFloorKind floorKind = NoiseFloorKind::kGuard;
};

}  // namespace initlab
