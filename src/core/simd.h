#pragma once

#include <cstdint>
#include <cstring>

#include "core/eigen.h"

// Two doubles at a time, as WebAssembly's SIMD has them. The compiler's vector types give the same
// operations in the same order natively, so the sanitizers check the code that ships.

namespace initlab::simd {

using Pair = double __attribute__((vector_size(16)));
using PairBits = std::uint64_t __attribute__((vector_size(16)));

inline Pair load(const double* from) {
  Pair pair;
  std::memcpy(&pair, from, sizeof pair);
  return pair;
}

inline void store(double* to, Pair pair) { std::memcpy(to, &pair, sizeof pair); }

inline Pair both(double value) { return Pair{value, value}; }

inline Pair larger(Pair a, Pair b) { return a < b ? b : a; }

inline double largerHalf(Pair pair) { return larger(pair, Pair{pair[1], pair[0]})[0]; }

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

inline double sum(const double* values, Index length) {
  Pair pairs = both(0);
  Index i = 0;
  for (; i + 2 <= length; i += 2) pairs += load(values + i);
  return pairs[0] + pairs[1] + (i < length ? values[i] : 0);
}

inline void scale(double* values, double factor, Index length) {
  for (Index i = 0; i < length; ++i) values[i] *= factor;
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

// Below this, e^x is no longer a normal number.
constexpr double kLowestExponent = -708;

// e^x for kLowestExponent ≤ x ≤ 0, to about two units in the last place: 2^k e^r with |r| ≤ ln 2 / 2.
inline Pair exp(Pair x) {
  // Adding 1.5 × 2^52 rounds to a whole number, and leaves it in the low bits.
  constexpr double kRounder = 0x1.8p52;
  constexpr double kLn2High = 0x1.62e42fee00000p-1;
  constexpr double kLn2Low = 0x1.a39ef35793c76p-33;
  const Pair rounded = x * 0x1.71547652b82fep0 + kRounder;
  const Pair k = rounded - kRounder;
  const Pair r = (x - k * kLn2High) - k * kLn2Low;

  // The Padé approximant of order 6: (even + odd) / (even − odd).
  const Pair square = r * r;
  const Pair even = ((square + 840) * square + 75600) * square + 665280;
  const Pair odd = ((square * 42 + 10080) * square + 332640) * r;
  const Pair mantissa = (even + odd) / (even - odd);
  return reinterpret_cast<Pair>(reinterpret_cast<PairBits>(mantissa) +
                                (reinterpret_cast<PairBits>(rounded) << 52));
}

// Replaces each value by its exponential.
inline void exponentiate(double* values, Index length) {
  Index i = 0;
  for (; i + 2 <= length; i += 2) store(values + i, exp(load(values + i)));
  if (i < length) values[i] = exp(both(values[i]))[0];
}

}  // namespace initlab::simd
