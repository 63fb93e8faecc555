#include "core/math/sparse.h"

#include "support.h"

namespace initlab::testing {

TEST_CASE("a sparse matrix multiplies as its dense form does, with empty rows and repeated columns") {
  constexpr int kSide = 9;
  const Matrix values = noise(kSide, kSide);
  SparseMatrix sparse(kSide);
  Matrix dense = Matrix::Zero(kSide, kSide);
  for (int i = 0; i < kSide; ++i) {
    for (int k = 0; k < i; ++k) {
      const int column = (i + k * k) % kSide;
      sparse.add(column, values(i, k));
      dense(i, column) += values(i, k);
    }
    sparse.endRow();
  }
  const Row factors = noise(1, kSide, 2);
  for (const Index width : {1, 4, 12, 31}) {
    const Matrix right = noise(kSide, width, 3);
    const auto check = [&](const SparseMatrix& left, const Matrix& expected) {
      Matrix sum = right;
      left.addProductTo(sum, right);
      CHECK(relativeError(sum, right + plainProduct(expected, right)) < 1e-14);
    };
    check(sparse, dense);
    check(sparse.transposed(), dense.transpose());
    check(sparse.plusTransposed(), dense + dense.transpose());
    check(sparse.withScaledRows(factors), factors.asDiagonal() * dense);
  }
}

}  // namespace initlab::testing
