// Vectorised kernels over plain arrays of doubles. Each sums in an order that depends on the length alone, so
// a row gives the same bits wherever it lies in memory. The shortest are inline, as they often run on a few
// cells. tests/bench/kernels.cpp measures them against Eigen's.

#pragma once

#include "core/eigen.h"
#include "core/math/internal/vector_types.h"

namespace initlab::simd {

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

// Gives the sum of the products of the cells of two matrices of one shape.
inline double dotCells(const Matrix& a, const Matrix& b) { return dot(a.data(), b.data(), a.size()); }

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

// Whether the arrays have the same bits. With Eigen's ==, placing one row on a large map takes a fifth
// longer.
bool areEqual(const double* a, const double* b, Index length);

// Replaces each x by e^x, to about two units in the last place, or by 0 if x is at or below `floor`. No x may
// be above 0, and the floor must be at least −708, so that no result is subnormal.
void exponentiate(double* values, Index length, double floor);

}  // namespace initlab::simd
