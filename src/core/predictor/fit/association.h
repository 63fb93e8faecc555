// Measures what each column alone tells of the target, with no model.

#pragma once

#include <vector>

#include "core/eigen.h"

namespace initlab {

struct Associations {
  // For each column, the share of the target's variation that it clearly explains: 0 if noise might do as
  // much.
  std::vector<double> strengths;
  // The columns that explain nearly all, as one does that was computed from the target.
  std::vector<Index> giveAways;
};

// Compares the targets of rows that are neighbours in a column's order. A number's targets must be
// standardised. `order` is a shuffle of the rows. Rows of the same cluster are no evidence for each other.
Associations measureAssociations(const Matrix& x, const Row& targets, Index classes, const Indices& order,
                                 const Indices& clusters);

}  // namespace initlab
