#include "core/math/tsne_attraction.h"
#include "core/math/tsne_repulsion.h"
#include "support.h"

namespace initlab::testing {
namespace {

double pushAllPairs(const Matrix& points, Tail tail, Matrix& forces) {
  double total = 0;
  for (Index a = 0; a < points.rows(); ++a) {
    for (Index b = 0; b < points.rows(); ++b) {
      const double dx = points(a, 0) - points(b, 0);
      const double dy = points(a, 1) - points(b, 1);
      const double closeness = a == b ? 0 : 1 / (1 + dx * dx + dy * dy);
      const double weight = tail == Tail::kLight ? closeness * closeness : closeness;
      total += weight;
      forces(a, 0) += weight * closeness * dx;
      forces(a, 1) += weight * closeness * dy;
    }
  }
  return total;
}

void checkRepulsion(const Matrix& points, double totalTolerance, double forceTolerance) {
  for (const Tail tail : {Tail::kHeavy, Tail::kLight}) {
    CAPTURE(tail);
    Matrix expected = Matrix::Zero(points.rows(), 2);
    const double total = pushAllPairs(points, tail, expected);
    const Repulsion repulsion = findRepulsion(points.cast<float>(), tail);
    CHECK(repulsion.totalWeight == doctest::Approx(total).epsilon(totalTolerance));
    CHECK((repulsion.forces.cast<double>().matrix() - expected).norm() / expected.norm() < forceTolerance);
  }
}

}  // namespace

TEST_CASE("the repulsion is within a few percent of the sum over all pairs, at every stage of a layout") {
  for (const double spread : {0.01, 0.3, 1.0, 3.0, 15.0}) {
    CAPTURE(spread);
    checkRepulsion(spread * clusters(cyclingLabels(601, 3), 2, 3), 0.05, 0.08);
  }
}

TEST_CASE("a few scattered points repel each other exactly") {
  for (const Index count : {2, 7, 40}) checkRepulsion(5 * noise(count, 2), 1e-4, 1e-5);
}

TEST_CASE("the attraction pulls each point along its edges, however many it has") {
  const Matrix points = noise(12, 2);
  Matrix expected = Matrix::Zero(12, 2);
  SparseMatrix halves(12);
  for (int from = 0; from < 12; ++from) {
    for (int to = std::max(from - 7, 0); to < from; ++to) {
      halves.add(to, (from + to) / 16.0);
      const Row offset = points.row(to) - points.row(from);
      const Row pull = (from + to) / 16.0 * offset / (1 + offset.squaredNorm());
      expected.row(from) += pull;
      expected.row(to) -= pull;
    }
    halves.endRow();
  }
  const PlaneVectors forces = Attraction(halves.plusTransposed()).forcesAt(points.cast<float>());
  CHECK(relativeError(forces.cast<double>(), expected) < 1e-6);
}

}  // namespace initlab::testing
