#include "core/gtm/start/separation.h"

#include <cmath>

#include "core/math/order.h"

namespace initlab {
namespace {

// n points are pushed towards this over √n apart, which is a quarter of a spline sheet's cell, or over n on a
// curve. Raising it spaces them more evenly, and blurs their clusters.
constexpr double kSeparation = 0.35;
// This many open a clump of a few dozen points. Raising it opens larger ones, in linear time.
constexpr int kSweeps = 10;

// The points have two coordinates. In order of x, each need only be compared with the next few.
void sweep(Matrix& points, double wanted) {
  const Indices order = ascendingOrder(points.col(0));
  for (Index first = 0; first < order.size(); ++first) {
    auto a = points.row(order[first]).head<2>();
    for (Index second = first + 1; second < order.size(); ++second) {
      auto b = points.row(order[second]).head<2>();
      const Eigen::RowVector2d offset = b - a;
      if (offset.x() >= wanted) break;
      if (offset.squaredNorm() >= wanted * wanted) continue;
      const double distance = offset.norm();
      const Eigen::RowVector2d direction =
          distance > 0 ? Eigen::RowVector2d(offset / distance) : Eigen::RowVector2d(1, 0);
      a -= (wanted - distance) / 2 * direction;
      b += (wanted - distance) / 2 * direction;
    }
  }
}

}  // namespace

Matrix separated(const Matrix& positions) {
  const auto count = static_cast<double>(positions.rows());
  const double wanted = kSeparation / (positions.cols() == 2 ? std::sqrt(count) : count);
  // A curve's points stay on the x axis.
  Matrix points = Matrix::Zero(positions.rows(), 2);
  points.leftCols(positions.cols()) = positions;
  for (int done = 0; done < kSweeps; ++done) sweep(points, wanted);

  const double extent = positions.lpNorm<Eigen::Infinity>();
  const double grown = points.lpNorm<Eigen::Infinity>();
  if (grown > extent) points *= extent / grown;
  return points.leftCols(positions.cols());
}

}  // namespace initlab
