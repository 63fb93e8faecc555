#include "core/math/tsne_attraction.h"
#include "core/math/tsne_repulsion.h"
#include "support.h"

namespace initlab::testing {
namespace {

std::vector<Vec2> vectorsOf(const Matrix& points) {
  std::vector<Vec2> vectors(points.rows());
  for (Index i = 0; i < points.rows(); ++i)
    vectors[i] = {static_cast<float>(points(i, 0)), static_cast<float>(points(i, 1))};
  return vectors;
}

Matrix matrixOf(const std::vector<Vec2>& vectors) {
  Matrix points(std::ssize(vectors), 2);
  for (Index i = 0; i < points.rows(); ++i) points.row(i) << vectors[i].x, vectors[i].y;
  return points;
}

double pushAllPairs(const Matrix& points, bool hasLightTail, Matrix& forces) {
  double total = 0;
  for (Index a = 0; a < points.rows(); ++a) {
    for (Index b = 0; b < points.rows(); ++b) {
      const double dx = points(a, 0) - points(b, 0);
      const double dy = points(a, 1) - points(b, 1);
      const double closeness = a == b ? 0 : 1 / (1 + dx * dx + dy * dy);
      const double weight = hasLightTail ? closeness * closeness : closeness;
      total += weight;
      forces(a, 0) += weight * closeness * dx;
      forces(a, 1) += weight * closeness * dy;
    }
  }
  return total;
}

}  // namespace

TEST_CASE("the repulsion is within a few percent of the sum over all pairs, at every stage of a layout") {
  for (const double spread : {0.01, 0.3, 3.0, 15.0}) {
    for (const bool hasLightTail : {false, true}) {
      CAPTURE(spread);
      CAPTURE(hasLightTail);
      const Matrix points = spread * clusters(cyclingLabels(601, 3), 2, 3);
      const std::vector<Vec2> positions = vectorsOf(points);
      std::vector<Vec2> forces(positions.size());
      Repulsion repulsion;
      repulsion.arrange(positions);
      Matrix expected = Matrix::Zero(points.rows(), 2);
      const double total = pushAllPairs(points, hasLightTail, expected);
      CHECK(repulsion.push(positions, hasLightTail, forces) == doctest::Approx(total).epsilon(0.05));
      CHECK((matrixOf(forces) - expected).norm() / expected.norm() < 0.08);
    }
  }
}

TEST_CASE("the attraction pulls both ends of each edge, however many edges a point has") {
  const Matrix points = noise(12, 2);
  Matrix expected = noise(12, 2, 2);
  std::vector<Vec2> forces = vectorsOf(expected);
  std::vector<Edge> edges;
  for (int from = 0; from < 12; ++from) {
    for (int to = 0; to < from; ++to) {
      edges.push_back({from, to, static_cast<float>(from + to) / 16});
      const Row offset = points.row(to) - points.row(from);
      const Row pull = 3.0 * (from + to) / 16 * offset / (1 + offset.squaredNorm());
      expected.row(from) += pull;
      expected.row(to) -= pull;
    }
  }
  Attraction(edges).pull(vectorsOf(points), 3, forces);
  CHECK(relativeError(matrixOf(forces), expected) < 1e-6);
}

}  // namespace initlab::testing
