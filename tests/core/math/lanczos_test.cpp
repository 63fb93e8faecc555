#include "core/math/internal/eigensolvers.h"
#include "core/math/product.h"
#include "support.h"

namespace initlab::testing {

TEST_CASE("a few eigenpairs are found when they are distinct, repeated or zero") {
  constexpr Index kSize = 160;
  const Matrix axes = orthonormalRows(noise(6, kSize));
  for (const Row& values :
       {Row{{9, 8.99, 5, 1, 0.5, 0.1}}, Row{{4, 4, 4, 1, 1, 1}}, Row{{3e200, 0, 0, 0, 0, 0}}}) {
    const Matrix matrix = multiplyTransposed(axes, axes.array().colwise() * values.transpose().array());
    const Spectrum few = lanczosEigenpairs(matrix.triangularView<Eigen::Lower>(), 3).value_or(Spectrum{});
    CHECK(relativeError(few.values, values.head(3)) < 1e-13);
    CHECK(relativeError(plainProduct(few.vectors, few.vectors.transpose()), Matrix::Identity(3, 3)) < 1e-13);
    CHECK(relativeError(plainProduct(few.vectors, matrix),
                        few.vectors.array().colwise() * few.values.transpose().array()) < 1e-12);
  }
}

}  // namespace initlab::testing
