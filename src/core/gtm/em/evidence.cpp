// Without a reduction, a gap is simply left out of the distance. With axes U, a row at a node y is Gaussian
// about Uᵀy, with variance s = σ² along the axes and v across them. Let b = U x with 0 in the gaps, N = U Uᵀ
// over the gaps alone, r = v / s, A = I − (1 − r) N and G = A⁻¹N. Woodbury's identity then gives, exactly,
//
//   t = b + (1 − r) G b,   P = I − r G,
//
// and the known features' covariance has determinant v^(known − q) s^q det A.

#include "core/gtm/em/evidence.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/errors.h"
#include "core/gtm/noise.h"
#include "core/math/padded.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

// A quotient by a smaller 1 − r would lose too many digits.
constexpr double kLeastExcess = 0.01;
// A precision is nearly spherical if no eigenvalue is below this. Raising it estimates the scores of fewer
// rows, and takes longer.
constexpr double kLeastSphericalEigenvalue = 0.3;

}  // namespace

Evidence::Evidence(const Space& space, double noiseVariance)
    : noiseVariance_(noiseVariance),
      // With nothing discarded any v gives the same density, and σ² the least rounding.
      discardedVariance_(space.reduction && space.reduction->discarded() > 0 ? space.reduction->variance
                                                                             : noiseVariance_),
      excess_(1 - discardedVariance_ / noiseVariance_),
      loadings_(space.reduction ? paddedToLanes(space.reduction->axes.transpose()) : Matrix()),
      target_(space.dimensions()),
      diagonal_(target_.size()),
      allAxes_(allRows(loadings_.cols())),
      gain_(Matrix::Zero(loadings_.cols(), loadings_.cols())),
      system_(gain_.rows(), gain_.cols()) {}

bool Evidence::setRow(const SingleRow& row) {
  const bool isNew = !std::ranges::equal(row.gaps, gaps_);
  if (!row.gaps.empty() && loadings_.size() > 0) {
    if (isNew) findPrecision(row.gaps);
    sumOverReducedGaps(row);
    return isNew;
  }
  gaps_.assign(row.gaps.begin(), row.gaps.end());
  const Index size = target_.size();
  std::copy_n(row.values, size, target_.data());
  std::fill_n(diagonal_.data(), size, 1);
  for (const int j : row.gaps) diagonal_[j] = 0;
  leastEigenvalue_ = gaps_.empty() ? 1 : 0;
  constant_ = simd::dot(row.values, row.values, size) / (-2 * noiseVariance_) -
              static_cast<double>(size - std::ssize(row.gaps)) * logGaussianScale(noiseVariance_);
  return isNew;
}

// Finds G, and the logarithm of det A.
void Evidence::findGain(std::span<const int> gaps) {
  setUpperGram(gain_, loadings_, gaps);
  system_ = -excess_ * gain_;
  system_.diagonal().array() += 1;
  const std::optional<double> logDeterminant = invertPadded(system_, scratch_);
  if (!logDeterminant) failOverflow();
  logDeterminant_ = *logDeterminant;
  if (std::abs(excess_) < kLeastExcess) {
    mirrorUpper(gain_);
    multiplyListedRows(gain_, listOf(allAxes_), system_, scratch_);
    gain_ = scratch_;
    return;
  }
  // G = (A⁻¹ − I) / (1 − r) spares that product.
  system_.diagonal().array() -= 1;
  gain_ = system_ * (1 / excess_);
}

double Evidence::boundLeastEigenvalue() {
  const Index axes = diagonal_.size();
  // No eigenvalue is further from their mean than the Frobenius norm of P less that mean.
  const double mean = diagonal_.mean();
  system_ = precision_;
  system_.diagonal().head(axes).array() -= mean;
  const double bound = mean - std::sqrt(simd::dotCells(system_, system_));
  if (bound >= kLeastSphericalEigenvalue) return bound;
  // That is loose for many scattered gaps. P − λI has a Cholesky factor just if every eigenvalue is above λ,
  // so λ is halved until it has. Below 1/q, a bound would rule out too few nodes to be worth finding.
  double lambda = kLeastSphericalEigenvalue;
  while (lambda * static_cast<double>(axes) > 1) {
    system_ = precision_;
    system_.diagonal().head(axes).array() -= lambda;
    system_.diagonal().tail(system_.rows() - axes).setOnes();
    if (factorPadded(system_)) return lambda;
    lambda /= 2;
  }
  return 0;
}

bool Evidence::isNearlySpherical() const { return leastEigenvalue_ >= kLeastSphericalEigenvalue; }

void Evidence::findPrecision(std::span<const int> gaps) {
  const auto axes = static_cast<double>(target_.size());
  // A failure below must not leave the last row's gaps standing for a spoilt P.
  gaps_.clear();
  findGain(gaps);
  gaps_.assign(gaps.begin(), gaps.end());

  precision_ = gain_ * -(discardedVariance_ / noiseVariance_);
  precision_.diagonal().head(target_.size()).array() += 1;
  diagonal_ = precision_.diagonal().head(target_.size());
  leastEigenvalue_ = boundLeastEigenvalue();
  // The row's offset has counted every gap as a discarded direction.
  logNormalizer_ = logDeterminant_ / 2 + axes * logGaussianScale(noiseVariance_) -
                   static_cast<double>(gaps.size()) * logGaussianScale(discardedVariance_);
}

void Evidence::sumOverReducedGaps(const SingleRow& row) {
  const Index axes = target_.size();
  for (Index i = 0; i < axes; ++i)
    target_[i] = row.values[i] + excess_ * simd::dot(rowData(gain_, i), row.values, axes);
  // The offset has also counted ‖x‖² − ‖b‖².
  const double explained = excess_ * simd::dot(row.values, target_.data(), axes);
  constant_ =
      (explained - simd::dot(row.values, row.values, axes)) / (2 * discardedVariance_) - logNormalizer_;
}

Row Evidence::residual(const Row& point) const {
  Matrix product;
  applyPrecision(point, listOf(allRows(1)), product);
  return target_ - product.leftCols(point.size());
}

void Evidence::applyPrecision(const Matrix& vectors, RowList rows, Matrix& products) const {
  const Index count = std::ssize(rows);
  const Index size = vectors.cols();
  const Index width = roundUp(size, kLanes);
  if (products.rows() < count || products.cols() != width) products.resize(count, width);
  if (loadings_.size() == 0 || gaps_.empty()) {
    for (Index k = 0; k < count; ++k) {
      const double* from = rowData(vectors, rows[k]);
      const double* known = diagonal_.data();
      double* to = rowData(products, k);
      for (Index j = 0; j < size; ++j) to[j] = from[j] * known[j];
    }
    return;
  }
  multiplyListedRows(vectors, rows, precision_, products);
}

}  // namespace initlab
