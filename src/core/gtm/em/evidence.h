// What the known cells of one row say of its node, with its gaps marginalised out exactly. The row's
// log-density at a node y is then (t·y − yᵀP y / 2) / σ² and a constant: a Gaussian in information form, with
// a target t and a relative precision P. With no gaps, t is the row and P = I. evidence.cpp derives both, and
// defines A, G and r.

#pragma once

#include <span>
#include <vector>

#include "core/eigen.h"
#include "core/gtm/em/observations.h"
#include "core/gtm/space.h"
#include "core/math/rows.h"

namespace initlab {

class Evidence {
 public:
  Evidence(const Space& space, double noiseVariance);

  // Makes this the evidence of the given row. Says whether its gaps, and so P, differ from the last row's.
  bool setRow(const SingleRow& row);

  [[nodiscard]] const Row& target() const { return target_; }
  // The constant leaves out the row's Observations::logOffset.
  [[nodiscard]] double constant() const { return constant_; }
  // Gives the diagonal of P, which without a reduction is all of it.
  [[nodiscard]] const Row& diagonal() const { return diagonal_; }
  // P's eigenvalues lie between this and 1. It is 0 if no useful bound holds.
  [[nodiscard]] double leastEigenvalue() const { return leastEigenvalue_; }
  // Whether the row says nearly as much along each direction as along any other.
  [[nodiscard]] bool isNearlySpherical() const;
  // Sets row k of `products` to vectors.row(rows[k]) × P. It grows if it must, and may be left longer and
  // wider.
  void applyPrecision(const Matrix& vectors, RowList rows, Matrix& products) const;
  // Gives t − P y, which leads from a point y of the model's space to the row, as far as that is known.
  [[nodiscard]] Row residual(const Row& point) const;

 private:
  void findGain(std::span<const int> gaps);
  void findPrecision(std::span<const int> gaps);
  double boundLeastEigenvalue();
  void sumOverReducedGaps(const SingleRow& row);

  double noiseVariance_;
  double discardedVariance_;
  // 1 − r.
  double excess_;
  // The reduction's axes, with a row for each feature, or empty if there is none. This matrix and
  // those below are padded to a multiple of kLanes columns.
  Matrix loadings_;

  // The rest belongs to the current row.
  std::vector<int> gaps_;
  Row target_;
  Row diagonal_;
  Indices allAxes_;
  // G and P.
  Matrix gain_;
  Matrix precision_;
  Matrix system_;
  Matrix scratch_;
  double logDeterminant_ = 0;
  double logNormalizer_ = 0;
  double constant_ = 0;
  double leastEigenvalue_ = 1;
};

}  // namespace initlab
