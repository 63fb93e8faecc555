#include "core/math/strips.h"

#include <algorithm>
#include <cmath>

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
    Matrix corner = Matrix::Zero(count / 2, count / 2);
    addStripGram(corner, first.data(), 0);
    gram.topLeftCorner(count / 2, count / 2) = corner;
    addStripGram(gram, first.data(), count / 2);
    CHECK(relativeError(gram.selfadjointView<Eigen::Lower>(), plainProduct(a, a.transpose())) < 1e-5);
  }
}

TEST_CASE("the kernels on single strips match their formulas") {
  const Matrix x = noise(3, kStripSize);
  const Strips from = stripsOf(x);
  Strip to;
  combineStrips(to, from.data(), {{2, 0.5F}, {0, -2}}, 0.25F, -1);
  Strip cut = to;
  subtractRelu(cut, from[1], 3, -1);
  Strip sum = to;
  addWeightedStrip(sum, 2, from[0], from[1]);
  for (Index i = 0; i < kStripSize; ++i) {
    CHECK(to[i] == std::max(0.25F + 0.5F * from[2][i] - 2 * from[0][i], -1.0F));
    CHECK(cut[i] == std::max(to[i] - std::max(3 * from[1][i] - 1, 0.0F), 0.0F));
    CHECK(sum[i] == to[i] + 2 * from[0][i] * from[1][i]);
  }
  const auto [first, second] = weightedPowerSums(from[0], from[1]);
  CHECK(std::abs(first - x.row(0).dot(x.row(1))) < 1e-4);
  CHECK(std::abs(second - x.row(0).cwiseAbs2().dot(x.row(1))) < 1e-4);
}

}  // namespace initlab::testing
