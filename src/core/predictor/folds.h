// Deals a table's rows into folds for validation.

#pragma once

#include <vector>

#include "core/eigen.h"

namespace initlab {

constexpr int kMostFolds = 10;

struct Folds {
  Indices blocks;  // For each row, a number that it shares with all the rows that must stay with it.
  Indices folds;   // Each row's fold. A short table has fewer than the most.
  Index blockCount = 0;
  std::vector<int>
      twins;  // For each row, a number that it shares with its equals, if those are kept together.
};

// Equal rows of `inputs` stay together, as do rows with one number in `groups`, which is empty or numbers the
// rows' groups from 0. Each of `classes`, if there are any, is spread evenly. `order` is a shuffle of the
// rows.
Folds dealFolds(const Matrix& inputs, const Indices& groups, const Row& targets, Index classes,
                const Indices& order, bool keepsEqualRows);

// Whether the columns allow so few different rows that rows are equal by chance, as new ones will be too.
bool repeatsByChance(const Matrix& x);

}  // namespace initlab
