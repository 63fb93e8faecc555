#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <numbers>

#include "core/eigen.h"

// Two doubles at a time, as WebAssembly's SIMD has them. The compiler's vector types give the same
// operations in the same order natively, so the sanitizers check the code that ships.

namespace initlab::simd {

using Pair = double __attribute__((vector_size(16)));
using PairBits = std::uint64_t __attribute__((vector_size(16)));
// For work that needs only single precision.
using Quad = float __attribute__((vector_size(16)));

inline Pair load(const double* from) {
  Pair pair;
  std::memcpy(&pair, from, sizeof pair);
  return pair;
}

inline void store(double* to, Pair pair) { std::memcpy(to, &pair, sizeof pair); }

constexpr Pair both(double value) { return Pair{value, value}; }

inline Pair larger(Pair a, Pair b) { return a < b ? b : a; }

// The order of the sum depends on the length alone, so a row gives the same bits wherever it lies.
inline double dot(const double* a, const double* b, Index length) {
  Pair even = both(0);
  Pair odd = both(0);
  Index i = 0;
  for (; i + 4 <= length; i += 4) {
    even += load(a + i) * load(b + i);
    odd += load(a + i + 2) * load(b + i + 2);
  }
  even += odd;
  double sum = even[0] + even[1];
  for (; i < length; ++i) sum += a[i] * b[i];
  return sum;
}

// to += factor × from
inline void addScaled(double* to, double factor, const double* from, Index length) {
  const Pair factors = both(factor);
  Index i = 0;
  for (; i + 4 <= length; i += 4) {
    store(to + i, load(to + i) + factors * load(from + i));
    store(to + i + 2, load(to + i + 2) + factors * load(from + i + 2));
  }
  for (; i < length; ++i) to[i] += factor * from[i];
}

// to += a − b
inline void addDifference(double* to, const double* a, const double* b, Index length) {
  Index i = 0;
  for (; i + 4 <= length; i += 4) {
    store(to + i, load(to + i) + (load(a + i) - load(b + i)));
    store(to + i + 2, load(to + i + 2) + (load(a + i + 2) - load(b + i + 2)));
  }
  for (; i < length; ++i) to[i] += a[i] - b[i];
}

// e^x is 2^k e^r, with |r| ≤ ln 2 / 2.
struct Exponent {
  Pair r;
  PairBits k;  // Shifted to where a double keeps it.
};

inline Exponent splitExponent(Pair x) {
  // Adding 1.5 × 2^52 rounds to a whole number, and leaves it in the low bits.
  constexpr double kRounder = 0x1.8p52;
  constexpr double kLn2High = 0x1.62e42fee00000p-1;
  constexpr double kLn2Low = 0x1.a39ef35793c76p-33;
  const Pair rounded = x * std::numbers::log2e + kRounder;
  const Pair k = rounded - kRounder;
  return {(x - k * kLn2High) - k * kLn2Low, std::bit_cast<PairBits>(rounded) << 52};
}

// e^x for floor < x ≤ 0, and 0 at or below the floor, which must be at least −708 to keep results normal.
// Good to about two units in the last place, by the Padé approximant of order 6.
inline Pair exp(Pair x, Pair floor, const Exponent& parts) {
  const Pair square = parts.r * parts.r;
  const Pair even = ((square + 840) * square + 75600) * square + 665280;
  const Pair odd = ((square * 42 + 10080) * square + 332640) * parts.r;
  const auto bits = std::bit_cast<PairBits>((even + odd) / (even - odd)) + parts.k;
  return std::bit_cast<Pair>(bits & std::bit_cast<PairBits>(x > floor));
}

inline Pair exp(Pair x, Pair floor) { return exp(x, floor, splitExponent(x)); }

// to += sign × Σ factors[r] × rows[r], in the order of r. The rows are `stride` apart, or else contiguous.
void addCombination(double* to, double sign, const double* factors, const double* rows, Index count,
                    Index length, Index stride = 0);

bool areEqual(const double* a, const double* b, Index length);

// Replaces each value by its exponential.
void exponentiate(double* values, Index length, double floor);

}  // namespace initlab::simd
