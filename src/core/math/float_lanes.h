// Eight floats that go through the same arithmetic, in two SIMD registers. Eigen's arrays of that size
// compile to scalar code for WebAssembly.

#pragma once

#include "core/eigen.h"
#include "core/math/internal/vector_types.h"

namespace initlab {

struct FloatLanes {
  static constexpr Index kSize = 8;

  static FloatLanes all(float value) {
    const simd::Quad quad{value, value, value, value};
    return {quad, quad};
  }

  // Takes cells that lie `stride` apart, as those of a matrix's column do.
  static FloatLanes gather(const double* from, Index stride) {
    FloatLanes lanes{};
    for (Index i = 0; i < kSize / 2; ++i) {
      lanes.low[i] = static_cast<float>(from[i * stride]);
      lanes.high[i] = static_cast<float>(from[(i + kSize / 2) * stride]);
    }
    return lanes;
  }

  void scatter(double* to, Index stride) const {
    for (Index i = 0; i < kSize / 2; ++i) {
      to[i * stride] = low[i];
      to[(i + kSize / 2) * stride] = high[i];
    }
  }

  [[nodiscard]] FloatLanes atLeast(float least) const {
    return {simd::larger(low, all(least).low), simd::larger(high, all(least).high)};
  }
  [[nodiscard]] FloatLanes atMost(float most) const {
    return {low > most ? all(most).low : low, high > most ? all(most).high : high};
  }

  FloatLanes operator+(const FloatLanes& other) const { return {low + other.low, high + other.high}; }
  FloatLanes operator-(const FloatLanes& other) const { return {low - other.low, high - other.high}; }
  FloatLanes operator+(float term) const { return {low + term, high + term}; }
  FloatLanes operator*(float factor) const { return {low * factor, high * factor}; }
  void operator+=(const FloatLanes& other) { *this = *this + other; }

  simd::Quad low;
  simd::Quad high;
};

}  // namespace initlab
