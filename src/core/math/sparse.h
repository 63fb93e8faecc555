// A sparse matrix in compressed rows, which also serves as a weighted graph's lists of edges.

#pragma once

#include <span>
#include <vector>

#include "core/eigen.h"

namespace initlab {

// A row may list a column more than once, and its cell is then the sum.
class SparseMatrix {
 public:
  struct Entry {
    int column;
    double value;
  };

  // The matrix begins with no rows. Each is built by adding its entries and then ending it.
  explicit SparseMatrix(Index cols = 0) : cols_(cols) {}
  void reserve(Index entries) { entries_.reserve(entries); }
  void add(int column, double value) { entries_.push_back({column, value}); }
  void endRow() { starts_.push_back(static_cast<int>(entries_.size())); }

  [[nodiscard]] Index rows() const { return std::ssize(starts_) - 1; }
  [[nodiscard]] std::span<const Entry> row(Index i) const {
    return {entries_.data() + starts_[i], entries_.data() + starts_[i + 1]};
  }

  [[nodiscard]] SparseMatrix transposed() const;
  // Gives A + Aᵀ for a square matrix, with no column twice in a row.
  [[nodiscard]] SparseMatrix plusTransposed() const;
  // Gives diag(factors) A.
  [[nodiscard]] SparseMatrix withScaledRows(const Row& factors) const;
  // Adds A × dense to the first rows of `sum`.
  void addProductTo(Matrix& sum, const Matrix& dense) const;

 private:
  Index cols_;
  // The index of each row's first entry, and then the number of entries.
  std::vector<int> starts_{0};
  std::vector<Entry> entries_;
};

}  // namespace initlab
