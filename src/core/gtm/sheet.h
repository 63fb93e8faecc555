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

// How the sheet is evaluated and its weights are solved for (design.h).
enum class Solver {
  // This serves any basis, with the arithmetic that the singular systems of wide ones need.
  kDense,
  // This allows thousands of centres. It needs Gaussians on a two-dimensional grid, and is otherwise ignored.
  kBanded,
  // This is the one that splines always have, and any other basis ignores it.
  kIterative,
};

// A regular grid has this many points along each side.
using Sides = std::vector<Count>;

struct Sheet {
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
  // This is the precision α of the Gaussian prior on each weight but the bias.
  double prior = 0;
  Solver solver = Solver::kDense;
};

}  // namespace initlab
