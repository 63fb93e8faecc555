// The 128-bit vectors of WebAssembly's SIMD. The compiler's vector types give the same operations in the
// same order natively, so the sanitizers check the code that ships. Only files in `math` may use them.

#pragma once

#include <cstdint>
#include <cstring>

namespace initlab::simd {

using Pair = double __attribute__((vector_size(16)));
using PairBits = std::uint64_t __attribute__((vector_size(16)));
using Quad = float __attribute__((vector_size(16)));

// The address need not be aligned.
template <class Vector = Pair>
Vector load(const void* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

inline void store(double* to, Pair pair) { std::memcpy(to, &pair, sizeof pair); }

constexpr Pair both(double value) { return Pair{value, value}; }

inline Pair larger(Pair a, Pair b) { return a < b ? b : a; }
inline Quad larger(Quad a, Quad b) { return a < b ? b : a; }

}  // namespace initlab::simd
