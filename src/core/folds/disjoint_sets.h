// Sets of items that can be joined: a union-find forest. The items are numbered from 0.

#pragma once

#include <algorithm>
#include <limits>

#include "core/eigen.h"
#include "core/math/rows.h"

namespace initlab {

class DisjointSets {
 public:
  explicit DisjointSets(Index items) : parents_(allRows(items)), sizes_(Indices::Ones(items)) {}

  // The first item of this item's set.
  int find(int item) {
    while (parents_[item] != item) {
      parents_[item] = parents_[parents_[item]];
      item = parents_[item];
    }
    return item;
  }

  Index sizeOf(int item) { return sizes_[find(item)]; }

  // Joins the sets of two items, unless they would have more than `most` items together.
  void join(int item, int other, Index most = std::numeric_limits<Index>::max()) {
    const int first = std::min(find(item), find(other));
    const int second = std::max(find(item), find(other));
    if (first == second || sizes_[first] + sizes_[second] > most) return;
    parents_[second] = first;
    sizes_[first] += sizes_[second];
  }

  // Gives `find` of every item.
  Indices firsts() {
    for (int item = 0; item < parents_.size(); ++item) parents_[item] = find(item);
    return parents_;
  }

 private:
  Indices parents_;
  Indices sizes_;
};

}  // namespace initlab
