#include "core/math/strips.h"

#include <algorithm>

#include "core/math/inverse_factor.h"
#include "support.h"

namespace initlab::testing {
namespace {

Strips stripsOf(const Matrix& rows) {
  Strips strips(rows.rows());
  for (Index at = 0; at < rows.size(); ++at)
    strips[at / kStripSize][at % kStripSize] = static_cast<float>(rows.data()[at]);
  return strips;
}

}  // namespace

TEST_CASE("products of strips match plain ones, whatever their numbers") {
  for (const Index count : {1, 2, 5, 11}) {
    const Matrix a = noise(count, kStripSize);
    const Matrix b = noise(count + 2, kStripSize, 2);
    const Strips first = stripsOf(a);
    Matrix sum = Matrix::Zero(a.rows(), b.rows());
    addStripProducts(sum, first.data(), stripsOf(b).data());
    CHECK(relativeError(sum, plainProduct(a, b.transpose())) < 1e-5);

    Matrix gram = Matrix::Zero(count, count);
    addStripProducts(gram, first.data(), first.data());
    CHECK(relativeError(gram.selfadjointView<Eigen::Lower>(), plainProduct(a, a.transpose())) < 1e-5);
  }
}

TEST_CASE("a combination of strips is held between its bounds") {
  const Strips from = stripsOf(noise(3, kStripSize));
  Strip to;
  combineStrips(to, from.data(), {{2, 0.5F}, {0, -2}}, 0.25F, -1, 2);
  for (Index i = 0; i < kStripSize; ++i)
    CHECK(to[i] == std::clamp(0.25F + 0.5F * from[2][i] - 2 * from[0][i], -1.0F, 2.0F));
}

TEST_CASE("an inverse factor solves its system, and there is none of an indefinite matrix") {
  const Matrix a = covariance(noise(40, 13));
  const Matrix x = noise(3, 13, 2);
  Matrix inverse = a;
  REQUIRE(invertFactor(inverse));
  CHECK(relativeError(solveByInverseFactor(inverse, plainProduct(x, a)), x) < 1e-12);
  inverse = a;
  inverse(7, 7) = 0;
  CHECK_FALSE(invertFactor(inverse));
}

}  // namespace initlab::testing
