#include "core/perceptron/anchors.h"

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

#include "core/math/simd.h"

namespace initlab {
namespace {

Matrix firstRows(const Matrix& x, const Labels& labels, Index classes) {
  Matrix first(classes, x.cols());
  std::vector<bool> isMet(classes);
  Index met = 0;
  for (Index i = 0; i < x.rows() && met < classes; ++i) {
    if (isMet[labels[i]]) continue;
    isMet[labels[i]] = true;
    first.row(labels[i]) = x.row(i);
    ++met;
  }
  return first;
}

// Counts each class's rows, and sums their offsets from its origin.
void addOffsets(const Matrix& x, const Labels& labels, const double* origins, double* __restrict sums,
                int* __restrict sizes) {
  const Index columns = x.cols();
  const double* row = x.data();
  for (const int label : std::span(labels.data(), labels.size())) {
    ++sizes[label];
    simd::addDifference(sums + label * columns, row, origins + label * columns, columns);
    row += columns;
  }
}

// A bound on each column's rounding error in the centroids: that of a centroid itself, and that of summing
// the offsets. The first rows show how large those are well enough, which spares a pass over a long table.
Row roundingOfCentroids(const Matrix& x, const Labels& labels, const Matrix& centroids) {
  constexpr Index kRowsSampled = 1024;
  // A long sum's mean is seldom out by more than this many roundings of one term.
  constexpr double kRoundingsInSum = 16;
  Row largestOffset = Row::Zero(x.cols());
  for (Index i = 0; i < std::min(x.rows(), kRowsSampled); ++i)
    largestOffset = largestOffset.cwiseMax((x.row(i) - centroids.row(labels[i])).cwiseAbs());
  const Row magnitude = centroids.cwiseAbs().colwise().maxCoeff() + kRoundingsInSum * largestOffset;
  return std::numeric_limits<double>::epsilon() * magnitude;
}

}  // namespace

Index countClasses(const Labels& labels) {
  return std::ranges::max(std::span(labels.data(), labels.size())) + 1;
}

// A centroid is its class's first row plus the mean offset from that row. So a table that lies far from the
// origin loses no digits, and a lone row is exactly its own centroid.
Anchors classCentroids(const Matrix& x, const Labels& labels, Index classes) {
  Matrix centroids = firstRows(x, labels, classes);
  Matrix sums = Matrix::Zero(classes, x.cols());
  Indices sizes = Indices::Zero(classes);
  addOffsets(x, labels, centroids.data(), sums.data(), sizes.data());
  for (Index label = 0; label < classes; ++label) centroids.row(label) += sums.row(label) / sizes[label];
  return {centroids, roundingOfCentroids(x, labels, centroids)};
}

Anchors randomRows(const Matrix& x, const Labels& labels, Index classes, Random& random) {
  Matrix points(classes, x.cols());
  for (Index label = classes - 1; label >= 0; --label) {
    // The row with the smallest draw is the first element of MATLAB's sort-based randperm.
    double smallest = 1;
    for (Index i = 0; i < x.rows(); ++i) {
      if (labels[i] != label) continue;
      const double draw = random.uniform();
      if (draw < smallest) {
        smallest = draw;
        points.row(label) = x.row(i);
      }
    }
  }
  return {points, Row::Zero(x.cols())};
}

}  // namespace initlab
