#pragma once

#include <span>
#include <vector>

#include "core/eigen.h"
#include "core/gtm/em/observations.h"
#include "core/gtm/space.h"
#include "core/math/rows.h"
#include "core/math/skyline.h"

namespace initlab {

// What one row says of its node. With its gaps summed over, its log-density at a node y is
// (t·y − yᵀP y / 2) / σ² and a constant. With no gaps, t is the row and P = I.
class Evidence {
 public:
  Evidence(const Space& space, double noiseVariance);

  // Gives whether its gaps, and so P, differ from the last row's.
  bool turnTo(const SingleRow& row);

  [[nodiscard]] const Row& target() const { return target_; }
  // Less the row's Observations::logOffset.
  [[nodiscard]] double constant() const { return constant_; }
  // The diagonal of P, which without a reduction is all of it.
  [[nodiscard]] const Row& diagonal() const { return diagonal_; }
  // P's eigenvalues lie between this and 1.
  [[nodiscard]] double leastEigenvalue() const { return leastEigenvalue_; }
  // v P for each listed row v. `room` grows if it must, and may be left longer and wider.
  void weigh(const Matrix& vectors, RowList rows, Matrix& room) const;
  // t − P y: from a point of the model's space to the row, as far as that is known.
  [[nodiscard]] Row pull(const Row& point) const;

 private:
  void findGain(std::span<const int> gaps);
  void findPrecision(std::span<const int> gaps);
  void sumOverReducedGaps(const SingleRow& row);

  double noiseVariance_;
  double discardedVariance_;
  double excess_;  // 1 − r
  // The reduction's axes, with a row for each feature; empty if there is none. Here and below they are padded
  // to whole lanes.
  Matrix loadings_;
  // The row in hand.
  std::vector<int> gaps_;
  Row target_;
  Row diagonal_;
  Indices allAxes_;
  Matrix inverse_;
  Matrix gain_;  // G
  Matrix precision_;
  Skyline system_;  // A, factored.
  double logNormalizer_ = 0;
  double constant_ = 0;
  double leastEigenvalue_ = 1;
};

}  // namespace initlab
