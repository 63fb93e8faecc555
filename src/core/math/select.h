#pragma once

#include <algorithm>
#include <functional>
#include <span>

#include "core/eigen.h"

namespace initlab {

// Does what std::nth_element does, and gives the item of that rank. No key may be NaN. This is quickselect
// with a median-of-three pivot and a branchless partition, whose gain tests/bench/kernels.cpp measures. It
// also leaves the same order with every standard library, which the layout of a map depends on.
template <class T, class Key = std::identity>
const T& selectRank(std::span<T> items, Index rank, Key key = {}) {
  T* first = items.data();
  T* last = first + items.size();
  T* const wanted = first + rank;
  const auto partition = [&](auto goesFirst) {
    T* middle = first;
    for (T* at = first; at != last; ++at) {
      const T item = *at;
      *at = *middle;
      *middle = item;
      middle += goesFirst(key(item)) ? 1 : 0;
    }
    return middle;
  };
  while (last - first > 1) {
    const Index quarter = (last - first) / 4;
    const auto a = key(first[quarter]);
    const auto b = key(last[-1 - quarter]);
    const auto pivot = std::max(std::min(a, b), std::min(std::max(a, b), key(first[(last - first) / 2])));
    T* middle = partition([&](auto value) { return value < pivot; });
    // The pivot is the least, so its equals are set apart.
    if (middle == first) {
      middle = partition([&](auto value) { return value <= pivot; });
      if (wanted < middle) break;
    }
    if (wanted < middle) {
      last = middle;
    } else {
      first = middle;
    }
  }
  return *wanted;
}

}  // namespace initlab
