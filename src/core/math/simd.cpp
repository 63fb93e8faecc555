#include "core/math/simd.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numbers>

namespace initlab::simd {
namespace {

// e^x is 2^k e^r, with |r| ≤ ln 2 / 2.
struct Exponent {
  Pair r;
  PairBits k;  // It is shifted to where a double keeps its exponent.
};

Exponent splitExponent(Pair x) {
  // Adding 1.5 × 2^52 rounds to a whole number, and leaves it in the low bits.
  constexpr double kRounder = 0x1.8p52;
  // ln 2 is split in two, so that k times the first part is exact.
  constexpr double kLn2High = 0x1.62e42fee00000p-1;
  constexpr double kLn2Low = 0x1.a39ef35793c76p-33;
  const Pair rounded = x * std::numbers::log2e + kRounder;
  const Pair k = rounded - kRounder;
  return {(x - k * kLn2High) - k * kLn2Low, std::bit_cast<PairBits>(rounded) << 52};
}

// e^r comes from the Padé approximant of order 6, which is (even + odd) / (even − odd).
Pair exp(Pair x, Pair floor, const Exponent& parts) {
  const Pair square = parts.r * parts.r;
  const Pair even = ((square + 840) * square + 75600) * square + 665280;
  const Pair odd = ((square * 42 + 10080) * square + 332640) * parts.r;
  const auto bits = std::bit_cast<PairBits>((even + odd) / (even - odd)) + parts.k;
  return std::bit_cast<Pair>(bits & std::bit_cast<PairBits>(x > floor));
}

}  // namespace

bool areEqual(const double* a, const double* b, Index length) {
  std::uint64_t differences = 0;
  for (Index i = 0; i < length; ++i)
    differences |= std::bit_cast<std::uint64_t>(a[i]) ^ std::bit_cast<std::uint64_t>(b[i]);
  return differences == 0;
}

void exponentiate(double* values, Index length, double floor) {
  const Pair floors = both(floor);
  Index i = 0;
  // Two short loops over a batch overlap their steps better than one long loop does.
  constexpr size_t kBatch = 64;
  std::array<Exponent, kBatch> parts;
  while (i + 2 <= length) {
    const Index count = std::min<Index>((length - i) / 2, parts.size());
    double* v = values + i;
    for (Index k = 0; k < count; ++k) parts[k] = splitExponent(load(v + 2 * k));
    for (Index k = 0; k < count; ++k) store(v + 2 * k, exp(load(v + 2 * k), floors, parts[k]));
    i += 2 * count;
  }
  if (i < length) values[i] = exp(both(values[i]), floors, splitExponent(both(values[i])))[0];
}

}  // namespace initlab::simd
