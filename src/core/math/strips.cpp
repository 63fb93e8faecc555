#include "core/math/strips.h"

#include <algorithm>
#include <cstring>

#include "core/math/internal/vector_types.h"

namespace initlab {
namespace {

using simd::Quad;

constexpr Index kQuad = 4;
// Eight sums fill half of the SIMD registers.
constexpr Index kSums = 8;

Quad quadAt(const Strip& strip, Index row) { return simd::load<Quad>(&strip[row]); }
Quad allFour(float value) { return Quad{value, value, value, value}; }
void storeQuad(Strip& strip, Index row, Quad quad) { std::memcpy(&strip[row], &quad, sizeof quad); }

}  // namespace

void combineStrips(Strip& to, const Strip* from, const Terms& terms, float offset, float low, float high) {
  const Quad highs = allFour(high);
  for (Index row = 0; row < kStripSize; row += kSums * kQuad) {
    std::array<Quad, kSums> sums;
#pragma GCC unroll 8
    for (Quad& sum : sums) sum = allFour(offset);
    for (const Term& term : terms) {
      const Quad factor = allFour(term.factor);
      const float* cells = &from[term.strip][row];
#pragma GCC unroll 8
      for (Index k = 0; k < kSums; ++k) sums[k] += factor * simd::load<Quad>(cells + k * kQuad);
    }
#pragma GCC unroll 8
    for (Index k = 0; k < kSums; ++k)
      storeQuad(to, row + k * kQuad, simd::larger(highs < sums[k] ? highs : sums[k], allFour(low)));
  }
}

void scaleStrips(Strip* to, const Strip* from, Index count, const Strip& factors) {
  for (Index i = 0; i < count; ++i) {
    for (Index row = 0; row < kStripSize; row += kQuad)
      storeQuad(to[i], row, quadAt(from[i], row) * quadAt(factors, row));
  }
}

// A tile of two strips of a by four of b. At an edge, the last strip stands in for those that are lacking.
void addStripProducts(Matrix& sum, const Strip* a, const Strip* b) {
  for (Index i = 0; i < sum.rows(); i += 2) {
    const Strip& upper = a[i];
    const Strip& lower = a[std::min(i + 1, sum.rows() - 1)];
    const Index end = a == b ? std::min(i + 2, sum.cols()) : sum.cols();
    for (Index j = 0; j < end; j += kQuad) {
      std::array<Quad, kSums> sums{};
      for (Index row = 0; row < kStripSize; row += kQuad) {
#pragma GCC unroll 4
        for (Index k = 0; k < kQuad; ++k) {
          const Quad other = quadAt(b[std::min(j + k, end - 1)], row);
          sums[k] += quadAt(upper, row) * other;
          sums[kQuad + k] += quadAt(lower, row) * other;
        }
      }
      std::array<float, kSums> totals;
#pragma GCC unroll 8
      for (Index k = 0; k < kSums; ++k) totals[k] = (sums[k][0] + sums[k][2]) + (sums[k][1] + sums[k][3]);
      for (Index k = 0; k < std::min(kQuad, end - j); ++k) {
        sum(i, j + k) += totals[k];
        if (i + 1 < sum.rows()) sum(i + 1, j + k) += totals[kQuad + k];
      }
    }
  }
}

}  // namespace initlab
