// Finds the rows that must stay on one side of a fold: the members of a group, and copies.

#pragma once

#include <vector>

#include "core/eigen.h"

namespace initlab {

struct Clusters {
  // For each row, the first row of its cluster. Clusters are independent, so a standard error counts them.
  Indices numbers;
  Index count = 0;
  // For each row, the first of its equal or near copies, which may be itself.
  Indices copies;
  // Whether the columns allow so few different rows that new rows will equal these. None is then a copy.
  bool repeatsByChance = false;
};

// `x` is in the user's columns, and `points` has the same rows on comparable scales, where 0 stands in for a
// gap. `groups` is empty, or gives each row a number below the count of rows. `labels` has each row's class,
// or is empty.
Clusters findClusters(const Matrix& x, const Matrix& points, const Indices& groups, const Indices& labels);

// Lists each cluster's rows, under its first.
std::vector<std::vector<int>> membersOf(const Clusters& clusters);

// Gives each row the first row of its group.
Indices firstOfGroups(const Indices& groups);

// Joins the rows that share a group in either list. Each list, like the result, has the first row of each
// row's group.
Indices joinGroups(const Indices& firsts, const Indices& otherFirsts);

}  // namespace initlab
