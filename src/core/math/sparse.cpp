#include "core/math/sparse.h"

#include <array>
#include <numeric>

#include "core/math/internal/vector_types.h"

namespace initlab {
namespace {

// Adds a sparse row's combination of the dense rows, in `kPairs` pairs of columns. The sums stay in
// registers, which makes this several times as fast as adding a whole dense row for each entry.
template <Index kPairs>
void addColumns(double* sum, std::span<const SparseMatrix::Entry> row, const double* dense, Index stride) {
  std::array<simd::Pair, kPairs> sums;
#pragma GCC unroll 8
  for (Index p = 0; p < kPairs; ++p) sums[p] = simd::load(sum + 2 * p);
  for (const auto& [column, value] : row) {
    const double* cells = dense + column * stride;
#pragma GCC unroll 8
    for (Index p = 0; p < kPairs; ++p) sums[p] += value * simd::load(cells + 2 * p);
  }
#pragma GCC unroll 8
  for (Index p = 0; p < kPairs; ++p) simd::store(sum + 2 * p, sums[p]);
}

}  // namespace

// A counting sort of the entries by their columns.
SparseMatrix SparseMatrix::transposed() const {
  SparseMatrix result(rows());
  result.starts_.assign(cols_ + 1, 0);
  for (const Entry& entry : entries_) ++result.starts_[entry.column + 1];
  std::partial_sum(result.starts_.begin(), result.starts_.end(), result.starts_.begin());
  result.entries_.resize(entries_.size());
  std::vector<int> next = result.starts_;
  for (int i = 0; i < rows(); ++i) {
    for (const auto& [column, value] : row(i)) result.entries_[next[column]++] = {i, value};
  }
  return result;
}

SparseMatrix SparseMatrix::plusTransposed() const {
  const SparseMatrix transpose = transposed();
  SparseMatrix sum(cols_);
  sum.reserve(2 * std::ssize(entries_));
  // The index of the latest entry in each column, which may be of an earlier row.
  std::vector<int> latest(cols_, -1);
  for (Index i = 0; i < rows(); ++i) {
    for (const SparseMatrix* term : {this, &transpose}) {
      for (const auto& [column, value] : term->row(i)) {
        if (latest[column] >= sum.starts_[i]) {
          sum.entries_[latest[column]].value += value;
        } else {
          latest[column] = static_cast<int>(sum.entries_.size());
          sum.add(column, value);
        }
      }
    }
    sum.endRow();
  }
  return sum;
}

SparseMatrix SparseMatrix::withScaledRows(const Row& factors) const {
  SparseMatrix scaled = *this;
  for (Index i = 0; i < rows(); ++i) {
    for (int at = starts_[i]; at < starts_[i + 1]; ++at) scaled.entries_[at].value *= factors[i];
  }
  return scaled;
}

void SparseMatrix::addProductTo(Matrix& sum, const Matrix& dense) const {
  const Index width = dense.cols();
  for (Index i = 0; i < rows(); ++i) {
    double* sums = rowData(sum, i);
    Index j = 0;
    for (; j + 12 <= width; j += 12) addColumns<6>(sums + j, row(i), dense.data() + j, width);
    for (; j + 4 <= width; j += 4) addColumns<2>(sums + j, row(i), dense.data() + j, width);
    for (; j < width; ++j) {
      double cell = sums[j];
      for (const auto& [column, value] : row(i)) cell += value * dense(column, j);
      sums[j] = cell;
    }
  }
}

}  // namespace initlab
