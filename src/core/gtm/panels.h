#pragma once

#include <limits>

#include "core/eigen.h"
#include "core/simd.h"

namespace initlab {

// The kernel: offset + row·vector, for eight vectors at once. A panel holds its eight offsets, then the
// eight first entries, the eight second entries and so on, so that one pass over a row serves them all.
class Panels {
 public:
  static constexpr Index kWidth = 8;

  Panels() = default;

  // Spare places in the last panel score −∞.
  Panels(const Matrix& vectors, const Row& offsets)
      : cells_(Matrix::Zero((vectors.rows() + kWidth - 1) / kWidth, (vectors.cols() + 1) * kWidth)) {
    cells_.leftCols<kWidth>().setConstant(-std::numeric_limits<double>::infinity());
    for (Index i = 0; i < vectors.rows(); ++i) {
      double* cell = rowData(cells_, i / kWidth) + i % kWidth;
      *cell = offsets[i];
      for (Index j = 0; j < vectors.cols(); ++j) cell[(j + 1) * kWidth] = vectors(i, j);
    }
  }

  [[nodiscard]] Index count() const { return cells_.rows(); }

  // Writes one panel's eight scores, and gives two numbers of which the larger is the highest score.
  simd::Pair score(Index panel, const double* row, double* scores) const {
    using namespace simd;
    const double* cell = rowData(cells_, panel);
    const double* const end = cell + cells_.cols();
    Pair a = load(cell);
    Pair b = load(cell + 2);
    Pair c = load(cell + 4);
    Pair d = load(cell + 6);
    for (cell += kWidth; cell < end; cell += kWidth) {
      const Pair entry = both(*row++);
      a += entry * load(cell);
      b += entry * load(cell + 2);
      c += entry * load(cell + 4);
      d += entry * load(cell + 6);
    }
    store(scores, a);
    store(scores + 2, b);
    store(scores + 4, c);
    store(scores + 6, d);
    return larger(larger(a, b), larger(c, d));
  }

  // Writes count() × kWidth scores, and gives the highest.
  double scoreAll(const double* row, double* scores) const {
    simd::Pair highest = simd::both(-std::numeric_limits<double>::infinity());
    for (Index panel = 0; panel < count(); ++panel) {
      highest = simd::larger(highest, score(panel, row, scores + panel * kWidth));
    }
    return simd::largerHalf(highest);
  }

 private:
  Matrix cells_;
};

}  // namespace initlab
