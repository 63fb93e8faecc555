#include "core/perceptron/anchors.h"

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

namespace initlab {
namespace {

Matrix firstRows(const Matrix& x, const Labels& labels, Index classes) {
  Matrix first(classes, x.cols());
  std::vector<bool> isMet(classes);
  for (Index i = 0, met = 0; i < x.rows() && met < classes; ++i) {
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

}  // namespace

Index countClasses(const Labels& labels) {
  return std::ranges::max(std::span(labels.data(), labels.size())) + 1;
}

Anchors classCentroids(const Matrix& x, const Labels& labels, Index classes) {
  // Sums run from each class's first row: an offset costs no digits, and a lone row is its own centroid.
  Matrix first = firstRows(x, labels, classes);
  Matrix sums = Matrix::Zero(classes, x.cols());
  Indices sizes = Indices::Zero(classes);
  addOffsets(x, labels, first.data(), sums.data(), sizes.data());
  for (Index label = 0; label < classes; ++label) first.row(label) += sums.row(label) / sizes[label];

  // The first rows show the size of what was summed well enough, and spare a pass over a long table.
  constexpr Index kRowsSampled = 1024;
  Row reach = Row::Zero(x.cols());
  for (Index i = 0; i < std::min(x.rows(), kRowsSampled); ++i)
    reach = reach.cwiseMax((x.row(i) - first.row(labels[i])).cwiseAbs());
  const Row magnitude = first.cwiseAbs().colwise().maxCoeff() + 16 * reach;
  return {first, std::numeric_limits<double>::epsilon() * magnitude};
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
