// Each run of points is cut in two across its longest direction, until it is one group.

#include "core/math/neighbour_order.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "core/math/linear_algebra.h"
#include "core/math/panel.h"
#include "core/math/product.h"
#include "core/math/select.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

// A long direction is found from this many points. Raising it gives tighter groups, and sorts more slowly.
constexpr size_t kSampleSize = 16;

// Wide points are ordered by their projections on a few axes, which span some chords between them. A product
// with this many columns costs no more than one with fewer.
constexpr Index kProjectionAxes = kLanes;
// Projecting pays only if it at least halves a point, and the tree has more leaves than this.
constexpr Index kLeastGroupsToProject = 8;

Matrix projectionsOf(const MatrixView& points) {
  Matrix chords = Matrix::Zero(kProjectionAxes, points.cols());
  for (Index i = 0; i < kProjectionAxes; ++i)
    chords.row(i) = points.row((i + 1) * (points.rows() - 1) / kProjectionAxes) - points.row(0);
  return dotRows(points, orthonormalRows(chords));
}

struct Entry {
  double position;
  int row;
};

class ProjectionTree {
 public:
  ProjectionTree(const Matrix& points, Index groupSize)
      : points_(points),
        groupSize_(groupSize),
        direction_(points.cols()),
        offsets_(kSampleSize, points.cols()) {}

  void arrange(std::span<Entry> run) {
    if (std::ssize(run) <= groupSize_) return;
    findLongDirection(run);
    for (Entry& entry : run) {
      const double position = simd::dot(rowData(points_, entry.row), direction_.data(), points_.cols());
      entry.position = std::isnan(position) ? 0 : position;  // Sorting NaN is undefined.
    }
    const Index cut = roundUp(std::ssize(run), groupSize_) / groupSize_ / 2 * groupSize_;
    selectRank(run, cut, [](const Entry& entry) { return entry.position; });
    arrange(run.first(cut));
    arrange(run.subspan(cut));
  }

 private:
  // Takes one power iteration on a sample, starting from its furthest point.
  void findLongDirection(std::span<const Entry> run) {
    const Index columns = points_.cols();
    const auto count = static_cast<Index>(std::min(kSampleSize, run.size()));
    const auto sampled = [&](Index i) { return rowData(points_, run[i * std::ssize(run) / count].row); };
    direction_.setZero();
    for (Index i = 0; i < count; ++i) {
      simd::addScaled(direction_.data(), 1 / static_cast<double>(count), sampled(i), columns);
    }

    const double* furthest = offsets_.data();
    double largest = 0;
    for (Index i = 0; i < count; ++i) {
      double* offset = rowData(offsets_, i);
      std::transform(direction_.begin(), direction_.end(), sampled(i), offset, std::minus());
      const double distance = simd::dot(offset, offset, columns);
      if (distance > largest) {
        largest = distance;
        furthest = offset;
      }
    }
    direction_.setZero();
    for (Index i = 0; i < count && largest > 0; ++i) {
      const double* offset = rowData(offsets_, i);
      simd::addScaled(direction_.data(), simd::dot(offset, furthest, columns) / largest, offset, columns);
    }
  }

  const Matrix& points_;
  Index groupSize_;
  Row direction_;
  Matrix offsets_;
};

}  // namespace

Indices neighbourOrder(const Matrix& points, Index groupSize, Index blockRows) {
  Indices order(points.rows());
  std::vector<Entry> block;
  for (Index start = 0; start < points.rows(); start += blockRows) {
    block.resize(std::min(blockRows, points.rows() - start));
    for (int i = 0; i < std::ssize(block); ++i) block[i].row = i;
    const MatrixView rows = points.middleRows(start, std::ssize(block));
    const bool isProjected =
        rows.cols() > 2 * kProjectionAxes && rows.rows() > kLeastGroupsToProject * groupSize;
    ProjectionTree(isProjected ? projectionsOf(rows) : Matrix(rows), groupSize).arrange(block);
    for (Index i = 0; i < std::ssize(block); ++i) order[start + i] = static_cast<int>(start + block[i].row);
  }
  return order;
}

}  // namespace initlab
