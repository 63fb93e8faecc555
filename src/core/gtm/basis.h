#pragma once

#include "core/eigen.h"
#include "core/gtm/sheet.h"

namespace initlab {

// Netlab's rbfsetfw: `width` times the mean squared gap between centres, or for 0, the largest squared
// distance.
double basisVariance(const Matrix& centres, double width);

// One row of M activations per latent point.
Matrix activations(const Sheet& sheet, const MatrixView& points);

// Φ: the activations, and a last column of ones for the bias.
Matrix designMatrix(const Sheet& sheet, const MatrixView& points);

// L × M: the derivative of each activation along each latent axis.
Matrix activationGradients(const Sheet& sheet, const Row& point);

}  // namespace initlab
