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

using FourQuads = std::array<Quad, kQuad>;

Quad quadAt(const Strip& strip, Index row) { return simd::load<Quad>(&strip[row]); }
Quad allFour(float value) { return Quad{value, value, value, value}; }
Quad relu(Quad quad) { return simd::larger(quad, allFour(0)); }
void storeQuad(Strip& strip, Index row, Quad quad) { std::memcpy(&strip[row], &quad, sizeof quad); }
float totalOf(Quad quad) { return (quad[0] + quad[2]) + (quad[1] + quad[3]); }

// Adds each quad's total to the next cell.
void addTotals(double* cells, const FourQuads& quads) {
  const auto addNeighbours = [](Quad a, Quad b) {
    return Quad{a[0], a[2], b[0], b[2]} + Quad{a[1], a[3], b[1], b[3]};
  };
  const Quad totals = addNeighbours(addNeighbours(quads[0], quads[1]), addNeighbours(quads[2], quads[3]));
#pragma GCC unroll 4
  for (Index k = 0; k < kQuad; ++k) cells[k] += totals[k];
}

// Adds the products of kRows strips of a with the first `count` of b, four of those at a time.
template <Index kRows>
void addRowsOfProducts(double* sum, Index stride, const Strip* a, const Strip* b, Index count) {
  Index j = 0;
  for (; j + kQuad <= count; j += kQuad) {
    std::array<FourQuads, kRows> sums{};
    const Strip* others = b + j;
    for (Index row = 0; row < kStripSize; row += kQuad) {
#pragma GCC unroll 4
      for (Index k = 0; k < kQuad; ++k) {
#pragma GCC unroll 2
        for (Index i = 0; i < kRows; ++i) sums[i][k] += quadAt(a[i], row) * quadAt(others[k], row);
      }
    }
#pragma GCC unroll 2
    for (Index i = 0; i < kRows; ++i) addTotals(sum + i * stride + j, sums[i]);
  }
  for (; j < count; ++j) {
    for (Index i = 0; i < kRows; ++i) sum[i * stride + j] += dotStrips(a[i], b[j]);
  }
}

void addProductsFrom(Matrix& sum, const Strip* a, const Strip* b, Index firstRow, bool isLowerOnly) {
  Index i = firstRow;
  for (; i + 2 <= sum.rows(); i += 2)
    addRowsOfProducts<2>(rowData(sum, i), sum.cols(), a + i, b, isLowerOnly ? i + 2 : sum.cols());
  if (i < sum.rows()) addRowsOfProducts<1>(rowData(sum, i), sum.cols(), a + i, b, sum.cols());
}

}  // namespace

void combineStrips(Strip& to, const Strip* from, const Terms& terms, float offset, float floor) {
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
    for (Index k = 0; k < kSums; ++k) storeQuad(to, row + k * kQuad, simd::larger(sums[k], allFour(floor)));
  }
}

void subtractRelu(Strip& to, const Strip& from, float weight, float bias) {
#pragma GCC unroll 32
  for (Index row = 0; row < kStripSize; row += kQuad)
    storeQuad(to, row, relu(quadAt(to, row) - relu(weight * quadAt(from, row) + bias)));
}

void addWeightedStrip(Strip& to, float factor, const Strip& weights, const Strip& from) {
#pragma GCC unroll 32
  for (Index row = 0; row < kStripSize; row += kQuad)
    storeQuad(to, row, quadAt(to, row) + factor * quadAt(weights, row) * quadAt(from, row));
}

void scaleStrips(Strip* to, const Strip* from, Index count, const Strip& factors) {
  for (Index i = 0; i < count; ++i) {
#pragma GCC unroll 32
    for (Index row = 0; row < kStripSize; row += kQuad)
      storeQuad(to[i], row, quadAt(from[i], row) * quadAt(factors, row));
  }
}

// Several sums let the additions overlap.
float dotStrips(const Strip& a, const Strip& b) {
  FourQuads sums{};
#pragma GCC unroll 32
  for (Index at = 0; at < kStripSize / kQuad; ++at)
    sums[at % kQuad] += quadAt(a, at * kQuad) * quadAt(b, at * kQuad);
  return totalOf((sums[0] + sums[1]) + (sums[2] + sums[3]));
}

std::array<float, 2> weightedPowerSums(const Strip& values, const Strip& weights) {
  std::array<Quad, 2> firsts{};
  std::array<Quad, 2> seconds{};
#pragma GCC unroll 32
  for (Index at = 0; at < kStripSize / kQuad; ++at) {
    const Quad value = quadAt(values, at * kQuad);
    const Quad weighted = quadAt(weights, at * kQuad) * value;
    firsts[at % 2] += weighted;
    seconds[at % 2] += weighted * value;
  }
  return {totalOf(firsts[0] + firsts[1]), totalOf(seconds[0] + seconds[1])};
}

void addStripProducts(Matrix& sum, const Strip* a, const Strip* b) { addProductsFrom(sum, a, b, 0, false); }

void addStripGram(Matrix& sum, const Strip* a, Index firstRow) { addProductsFrom(sum, a, a, firstRow, true); }

}  // namespace initlab
