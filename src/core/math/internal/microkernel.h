#pragma once

#include "core/eigen.h"
#include "core/math/internal/lanes.h"

namespace initlab {

struct TwoLanes {
  Lanes first;
  Lanes second;

  // The second lies `stride` after the first.
  static TwoLanes load(const double* from, Index stride) {
    return {Lanes::load(from), Lanes::load(from + stride)};
  }

  void store(double* to, Index stride) const {
    first.store(to);
    second.store(to + stride);
  }
};

inline TwoLanes operator-(const TwoLanes& x, const TwoLanes& y) {
  return {x.first - y.first, x.second - y.second};
}

constexpr TwoLanes kZeros{Lanes::all(0), Lanes::all(0)};

// The inner loop behind every score, moment and matrix product: two vectors times a panel.
//
//   first += Σ u[j] · panel[j],   second += Σ v[j] · panel[j]
//
// The panel has `length` rows of eight, `stride` apart, and a vector's entries are `step` apart. Sixteen sums
// fill half of the SIMD registers, so each turn makes sixteen products from six loads, and writes nothing.
inline TwoLanes addProducts(TwoLanes sums, const double* u, const double* v, const double* panel,
                            Index length, Index stride = kLanes, Index step = 1) {
  for (Index left = length; left > 0; --left, u += step, v += step, panel += stride) {
    const simd::Pair x = simd::both(*u);
    const simd::Pair y = simd::both(*v);
    const auto add = [&](simd::Pair& first, simd::Pair& second, const double* cells) {
      const simd::Pair pair = simd::load(cells);
      first += x * pair;
      second += y * pair;
    };
    add(sums.first.a, sums.second.a, panel);
    add(sums.first.b, sums.second.b, panel + 2);
    add(sums.first.c, sums.second.c, panel + 4);
    add(sums.first.d, sums.second.d, panel + 6);
  }
  return sums;
}

}  // namespace initlab
