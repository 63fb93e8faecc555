// Why a predictor answers as it does. An answer is the predicted number, or the probability of the class
// `classIndex`, which is 0 for a number.

#pragma once

#include <vector>

#include "core/predictor/model.h"

namespace initlab {

struct Contributions {
  // The answer for a row of which nothing is known.
  double base = 0;
  // A row for each row, and a column for each player. With the base, a row adds up to its answer.
  Matrix values;
};

// Gives Shapley values. `players` numbers each column's player from 0, so that a vector's entries can be one.
Contributions contributions(const Predictor& model, const Matrix& x, const std::vector<int>& players,
                            Index classIndex);

struct Effect {
  // Values of the column, or the indices of its levels, ascending.
  Row points;
  // The mean answer if every row had that value.
  Row values;
};

// Gives the partial dependence on a column (Friedman, 2001).
Effect effect(const Predictor& model, Matrix x, Index column, Index classIndex);

}  // namespace initlab
