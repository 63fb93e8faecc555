#include "core/perceptron/anchors.h"

#include <algorithm>
#include <limits>
#include <span>

namespace initlab {

Index countClasses(const Labels& labels) {
  return std::ranges::max(std::span(labels.data(), labels.size())) + 1;
}

Anchors classCentroids(const Matrix& x, const Labels& labels, Index classes) {
  // Sums run from each class's first row: an offset costs no digits, and a lone row is its own centroid.
  Matrix first(classes, x.cols());
  Matrix sums = Matrix::Zero(classes, x.cols());
  Indices sizes = Indices::Zero(classes);
  const Index columns = x.cols();
  const double* row = x.data();
  double* const firstRows = first.data();
  double* const sumRows = sums.data();
  for (const int label : labels) {
    if (sizes[label]++ == 0) std::copy_n(row, columns, firstRows + label * columns);
    simd::addDifference(sumRows + label * columns, row, firstRows + label * columns, columns);
    row += columns;
  }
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
