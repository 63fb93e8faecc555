// With r² the squared distance to a centre: gaussian exp(−r²/2v), tps r² log r², r4logr r⁴ log r².
// The last two, and their gradients, are 0 at r = 0. These are the bases of Netlab's rbf.

#include "core/gtm/basis.h"

#include <algorithm>
#include <cmath>

#include "core/math/distances.h"
#include "core/size_limits.h"

namespace initlab {
namespace {

struct Radial {
  double value;
  double slope;  // With respect to r².
};

Radial radial(const Gtm& model, double squared) {
  if (model.basis == Basis::kGaussian) {
    const double twiceVariance = 2 * model.basisVariance.value_or(1);
    const double value = std::exp(-squared / twiceVariance);
    return {value, -value / twiceVariance};
  }
  if (squared == 0) return {0, 0};
  const double logarithm = std::log(squared);
  if (model.basis == Basis::kTps) return {squared * logarithm, logarithm + 1};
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

Matrix activations(const Gtm& model, const MatrixView& points) {
  checkCells("the activations", points.rows(), model.centres.rows());
  Matrix result(points.rows(), model.centres.rows());
  for (Index i = 0; i < points.rows(); ++i) {
    const Row squared = squaredDistances(model.centres, points.row(i));
    for (Index c = 0; c < squared.size(); ++c) result(i, c) = radial(model, squared[c]).value;
  }
  return result;
}

Matrix designMatrix(const Gtm& model, const MatrixView& points) {
  Matrix design = Matrix::Ones(points.rows(), model.centres.rows() + 1);
  design.leftCols(model.centres.rows()) = activations(model, points);
  return design;
}

Matrix activationGradients(const Gtm& model, const Row& point) {
  Matrix gradients(model.centres.cols(), model.centres.rows());
  for (Index c = 0; c < model.centres.rows(); ++c) {
    const Row offset = point - model.centres.row(c);
    gradients.col(c) = 2 * radial(model, offset.squaredNorm()).slope * offset.transpose();
  }
  return gradients;
}

}  // namespace initlab
