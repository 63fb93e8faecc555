#pragma once

#include <vector>

#include "core/eigen.h"
#include "core/math/moments.h"
#include "core/math/random.h"
#include "core/network/activation.h"
#include "core/network/dense.h"

namespace initlab {

// Two rows of different classes.
struct RowPair {
  int p;
  int q;
};

// The bias that gives a unit with these weights the score 0 halfway between p and q.
double bisectorBias(const double* weights, const double* p, const double* q, Index length);

// Puts the hidden units of one layer after another on the bisectors of close pairs of rows.
// Bolager, Burak, Datar, Sun and Dietrich, "Sampling weights of deep neural networks", NeurIPS 2023.
class PairSampler {
 public:
  // The first layer sees x scaled. `widest` is the most units that a layer will have.
  PairSampler(const Matrix& x, const Scaling& scaling, const Indices& labels, Index widest, Random& random);

  // Draws a pair for each unit, and sets the unit to score +gain at p and −gain at q. Returns the numbers of
  // those rows of x, p first. If no two rows of different classes differ, it changes nothing and returns
  // none.
  std::vector<int> fill(Matrix& layer, double gain);
  // Moves on to the layer after this one.
  void passThrough(const Matrix& layer, Activation activation);

 private:
  [[nodiscard]] std::vector<double> squaredLengths() const;

  Random& random_;
  std::vector<int> rows_;            // The rows of x that are in some candidate pair.
  Matrix points_;                    // The next layer's inputs for each of those rows.
  std::vector<RowPair> candidates_;  // The pairs, as indices into `rows_` and `points_`.
};

}  // namespace initlab
