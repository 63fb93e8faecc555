#pragma once

#include "core/math/internal/vector_types.h"
#include "core/math/panel.h"

namespace initlab {

// Eight doubles that go through the same arithmetic, in four SIMD registers. No lane affects another.
struct Lanes {
  simd::Pair a;
  simd::Pair b;
  simd::Pair c;
  simd::Pair d;

  static constexpr Lanes all(double value) {
    const simd::Pair pair = simd::both(value);
    return {pair, pair, pair, pair};
  }

  static Lanes load(const double* from) {
    return {simd::load(from), simd::load(from + 2), simd::load(from + 4), simd::load(from + 6)};
  }

  void store(double* to) const {
    simd::store(to, a);
    simd::store(to + 2, b);
    simd::store(to + 4, c);
    simd::store(to + 6, d);
  }

  [[nodiscard]] PerLane toArray() const {
    PerLane values;
    store(values.data());
    return values;
  }
};

inline Lanes operator+(const Lanes& x, const Lanes& y) {
  return {x.a + y.a, x.b + y.b, x.c + y.c, x.d + y.d};
}
inline Lanes operator-(const Lanes& x, const Lanes& y) {
  return {x.a - y.a, x.b - y.b, x.c - y.c, x.d - y.d};
}
inline Lanes operator*(const Lanes& x, const Lanes& y) {
  return {x.a * y.a, x.b * y.b, x.c * y.c, x.d * y.d};
}
inline Lanes operator/(const Lanes& x, const Lanes& y) {
  return {x.a / y.a, x.b / y.b, x.c / y.c, x.d / y.d};
}

inline Lanes larger(const Lanes& x, const Lanes& y) {
  return {simd::larger(x.a, y.a), simd::larger(x.b, y.b), simd::larger(x.c, y.c), simd::larger(x.d, y.d)};
}

inline double largestLane(const Lanes& x) {
  const simd::Pair pair = simd::larger(simd::larger(x.a, x.b), simd::larger(x.c, x.d));
  return simd::larger(pair, simd::Pair{pair[1], pair[0]})[0];
}

inline double sumOfLanes(const Lanes& x) {
  const simd::Pair pair = (x.a + x.b) + (x.c + x.d);
  return pair[0] + pair[1];
}

}  // namespace initlab
