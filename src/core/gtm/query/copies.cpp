#include "core/gtm/query/copies.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/similar.h"
#include "core/math/rows.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

constexpr Index kMostCopiesOfRow = 15;
// A row's copies are nearer to it than this share of the distance to the next row,
constexpr double kShareOfNextDistance = 1.0 / 3;
// and than this share of the rows' root mean square distance from their centre.
constexpr double kShareOfRadius = 0.15;

}  // namespace

std::vector<std::vector<int>> findCopiesOf(const Space& space, const Matrix& x, const Indices& rows) {
  std::vector<std::vector<int>> copies(rows.size());
  const Index listed = std::min(kMostCopiesOfRow + 1, x.rows() - 1);
  if (listed == 0) return copies;
  Matrix points = space.pointsOf(x, listOf(allRows(x.rows())));
  fillGaps(points, Row::Zero(points.cols()));
  const double radius = std::sqrt(simd::dotCells(points, points) / static_cast<double>(points.rows()));
  const auto [indices, distances] = nearestPoints(points, pickRows(points, listOf(rows)), rows, listed);
  for (Index i = 0; i < rows.size(); ++i) {
    Index count = 0;
    for (Index next = 1; next < listed && distances(i, next - 1) <= kShareOfRadius * radius; ++next) {
      if (distances(i, next - 1) < kShareOfNextDistance * distances(i, next)) count = next;
    }
    for (Index rank = 0; rank < count; ++rank) copies[i].push_back(static_cast<int>(indices(i, rank)));
  }
  return copies;
}

}  // namespace initlab
