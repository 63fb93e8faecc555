// A Gaussian over some inputs, factored by the chain rule: in a given order, each input is its linear
// regression on those before it, plus an independent error.

#pragma once

#include <vector>

#include "core/eigen.h"

namespace initlab {

class RegressionChain {
 public:
  // The covariance is in the order of `inputs`, and its upper triangle is read. If it is empty, the inputs
  // are independent.
  RegressionChain(std::vector<int> inputs, Matrix covariance);

  [[nodiscard]] const std::vector<int>& inputs() const { return inputs_; }
  [[nodiscard]] Index size() const { return std::ssize(inputs_); }

  // The total variance of the inputs at the places from `begin` to before `end`, given those before `begin`.
  [[nodiscard]] double conditionalVariance(Index begin, Index end) const;
  // Sets the input at this place, and moves the later ones as their regressions say. `point` is in the
  // chain's order.
  void reveal(Index place, double value, double* point) const;

 private:
  std::vector<int> inputs_;
  // The covariance is Uᵀ D U. This is U, whose row for a place says how far each later input moves as the one
  // there rises by 1. Only its upper triangle is kept.
  Matrix gains_;
  // The diagonal of D.
  Row errorVariances_;
};

}  // namespace initlab
