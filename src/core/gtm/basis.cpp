// With r² the squared distance to a centre: gaussian exp(−r²/2v), tps r² log r², r4logr r⁴ log r².
// The last two, and their gradients, are 0 at r = 0. These are the bases of Netlab's rbf.

#include "core/gtm/basis.h"

#include <algorithm>
#include <cmath>

#include "core/gtm/mixture.h"
#include "core/gtm/spline_basis.h"
#include "core/math/distances.h"
#include "core/size_limits.h"

namespace initlab {
namespace {

struct Radial {
  double value;
  // The slope is with respect to r².
  double slope;
};

Radial radial(const Sheet& sheet, double squared) {
  if (sheet.basis == Basis::kGaussian) {
    const double twiceVariance = 2 * sheet.basisVariance.value_or(1);
    // Leaving out what is lost to rounding also keeps products clear of subnormal numbers, which are slow.
    if (squared > kRoundingCutoff * twiceVariance) return {0, 0};
    const double value = std::exp(-squared / twiceVariance);
    return {value, -value / twiceVariance};
  }
  if (squared == 0) return {0, 0};
  const double logarithm = std::log(squared);
  if (sheet.basis == Basis::kTps) return {squared * logarithm, logarithm + 1};
  return {squared * squared * logarithm, squared * (2 * logarithm + 1)};
}

}  // namespace

double basisVariance(const Matrix& centres, double width) {
  if (width > 0) return width * squaredNearestDistances(centres).mean();
  double largest = 0;
  for (Index c = 0; c < centres.rows(); ++c) {
    largest = std::max(largest, squaredDistances(centres, centres.row(c)).maxCoeff());
  }
  return largest;
}

Matrix activations(const Sheet& sheet, const MatrixView& points) {
  checkCells("the activations", points.rows(), sheet.centres.rows());
  Matrix result = Matrix::Zero(points.rows(), sheet.centres.rows());
  if (sheet.basis == Basis::kSpline) {
    const SplineBasis basis(sheet);
    for (Index i = 0; i < points.rows(); ++i) {
      const auto [centres, factors] = basis.at(points.row(i).data());
      for (int k = 0; k < kSplineTerms; ++k) result(i, centres[k]) += factors[k];
    }
    return result;
  }
  for (Index i = 0; i < points.rows(); ++i) {
    const Row squared = squaredDistances(sheet.centres, points.row(i));
    for (Index c = 0; c < squared.size(); ++c) result(i, c) = radial(sheet, squared[c]).value;
  }
  return result;
}

Matrix designMatrix(const Sheet& sheet, const MatrixView& points) {
  Matrix design = Matrix::Ones(points.rows(), sheet.centres.rows() + 1);
  design.leftCols(sheet.centres.rows()) = activations(sheet, points);
  return design;
}

Matrix activationGradients(const Sheet& sheet, const Row& point) {
  Matrix gradients(sheet.centres.cols(), sheet.centres.rows());
  for (Index c = 0; c < sheet.centres.rows(); ++c) {
    const Row offset = point - sheet.centres.row(c);
    gradients.col(c) = 2 * radial(sheet, offset.squaredNorm()).slope * offset.transpose();
  }
  return gradients;
}

}  // namespace initlab
