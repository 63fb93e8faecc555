// The sheet y(z) = Wᵀφ(z): a network of basis functions φ, which maps each point z of the latent space
// into the model's space. The images of the latent points are the nodes.

#pragma once

#include <optional>
#include <vector>

#include "core/eigen.h"

namespace initlab {

enum class LatentSample { kRegular, kUniform, kGaussian };
// Splines (spline_basis.h) need a two-dimensional grid of latent points, and have their centres on it.
enum class Basis { kGaussian, kTps, kR4logr, kSpline };

// How the sheet first took its shape.
enum class SheetStart {
  // It began as a plane, or with random weights, and all its nodes share the density equally.
  kFlat,
  // It was fitted to a layout of the rows, so it has islands in a sea of inactive nodes.
  kNeighbours,
};

// The number of points along each side of a regular grid.
using Sides = std::vector<Count>;

struct Sheet {
  SheetStart start = SheetStart::kFlat;
  LatentSample sample = LatentSample::kRegular;
  // Only a regular sample has a grid.
  std::optional<Sides> grid;
  // The latent points are K × L, and the centres of the basis functions are M × L.
  Matrix latent;
  Matrix centres;
  Basis basis = Basis::kGaussian;
  // Only a Gaussian basis has a variance.
  std::optional<double> basisVariance;
  // W is (M + 1) × d, with the bias last.
  Matrix weights;
  // The precision α of the Gaussian prior on each weight but the bias.
  double prior = 0;
  // Where the Jacobian's square is under this share of the point's own, the sheet counts as level, and a row
  // stays at its node.
  std::optional<double> leastSteepness;
};

}  // namespace initlab
