// Evaluates every basis function of a sheet, of any kind and with any centres. axis_basis.h has the
// faster way for Gaussians on a grid.

#pragma once

#include "core/eigen.h"
#include "core/gtm/sheet.h"

namespace initlab {

// Gives the variance of Gaussian basis functions, as Netlab's rbfsetfw does: `width` times the mean squared
// distance from a centre to its nearest other, or for a width of 0, the largest squared distance between
// centres.
double basisVariance(const Matrix& centres, double width);

// Gives a row of M activations for each of the latent points.
Matrix activations(const Sheet& sheet, const MatrixView& points);

// Gives Φ: the activations, and a last column of ones for the bias.
Matrix designMatrix(const Sheet& sheet, const MatrixView& points);

// Gives the derivative of each radial activation along each latent axis, as an L × M matrix.
Matrix activationGradients(const Sheet& sheet, const Row& point);

}  // namespace initlab
