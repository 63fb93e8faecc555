#include "core/math/simd.h"

#include <algorithm>
#include <array>

#include "core/math/lanes.h"

namespace initlab::simd {

void addCombination(double* to, double sign, const double* factors, const double* rows, Index count,
                    Index length, Index stride) {
  if (stride == 0) stride = length;
  // Each sum stays in a register until it is complete.
  const auto combine = [&](Index at, auto sum, auto add) {
    const double* cells = rows + at;
    for (Index r = 0; r < count; ++r, cells += stride) sum = add(sum, sign * factors[r], cells);
    return sum;
  };
  const auto addLanes = [](Lanes sum, double by, const double* x) {
    return sum + Lanes::all(by) * Lanes::load(x);
  };
  const auto addPair = [](Pair sum, double by, const double* x) { return sum + both(by) * load(x); };
  const auto addOne = [](double sum, double by, const double* x) { return sum + by * *x; };
  Index i = 0;
  for (; i + kLanes <= length; i += kLanes) combine(i, Lanes::load(to + i), addLanes).store(to + i);
  for (; i + 2 <= length; i += 2) store(to + i, combine(i, load(to + i), addPair));
  if (i < length) to[i] = combine(i, to[i], addOne);
}

bool areEqual(const double* a, const double* b, Index length) {
  std::uint64_t differences = 0;
  for (Index i = 0; i < length; ++i)
    differences |= std::bit_cast<std::uint64_t>(a[i]) ^ std::bit_cast<std::uint64_t>(b[i]);
  return differences == 0;
}

void exponentiate(double* values, Index length, double floor) {
  const Pair floors = both(floor);
  Index i = 0;
  std::array<Exponent, 64> parts;
  while (i + 2 <= length) {
    const Index count = std::min<Index>((length - i) / 2, parts.size());
    double* v = values + i;
    for (Index k = 0; k < count; ++k) parts[k] = splitExponent(load(v + 2 * k));
    for (Index k = 0; k < count; ++k) store(v + 2 * k, exp(load(v + 2 * k), floors, parts[k]));
    i += 2 * count;
  }
  if (i < length) values[i] = exp(both(values[i]), floors)[0];
}

}  // namespace initlab::simd
