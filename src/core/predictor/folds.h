// Deals a table's rows into folds for validation.

#pragma once

#include <vector>

#include "core/eigen.h"

namespace initlab {

constexpr int kMostFolds = 10;

struct Folds {
  // Rows that must stay together form a cluster, and have the same number here.
  Indices clusters;
  // Each row has its fold here. A short table has fewer folds than the most.
  Indices folds;
  Index clusterCount = 0;
  // Equal rows have the same number here, if they are kept together.
  std::vector<int> twins;
};

// Equal rows of `inputs` stay together, as do rows with one number in `groups`, which is empty or numbers the
// rows' groups from 0. Each of `classes`, if there are any, is spread evenly. `order` is a shuffle of the
// rows.
Folds dealFolds(const Matrix& inputs, const Indices& groups, const Row& targets, Index classes,
                const Indices& order, bool keepsEqualRows);

// Whether the columns allow so few different rows that rows are equal by chance, as new ones will be too.
bool repeatsByChance(const Matrix& x);

}  // namespace initlab
