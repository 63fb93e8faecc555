// Lanczos's method in Ruhe's band form, with full reorthogonalisation. It starts from as many random vectors
// as there are pairs to find, so that a repeated eigenvalue is found as often as it is wanted.

#include <cmath>

#include "core/math/distances.h"
#include "core/math/internal/eigensolvers.h"
#include "core/math/product.h"
#include "core/math/random.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

// A full decomposition is as quick for a smaller matrix, or one with fewer rows for each pair that is wanted.
constexpr Index kLeastSize = 128;
constexpr Index kLeastSizePerPair = 32;
// A pair has converged when ‖A v − λ v‖ is below this share of the largest eigenvalue.
constexpr double kResidual = 5e-14;
// Convergence is first checked after this many steps for each pair, and then after each third as many again.
constexpr Index kFirstCheckPerPair = 8;
// A vector that orthogonalising leaves less than this share of is only rounding.
constexpr double kLostShare = 1e-15;
// A pass that leaves more than this share has made the vector orthogonal to rounding.
constexpr double kSettledShare = 0.9;

double lengthOf(const double* vector, Index size) { return std::sqrt(simd::dot(vector, vector, size)); }

void multiplySymmetric(const Matrix& lower, const double* vector, double factor, double* product) {
  for (Index i = 0; i < lower.rows(); ++i) {
    product[i] = factor * simd::dot(rowData(lower, i), vector, i + 1);
    simd::addScaled(product, factor * vector[i], rowData(lower, i), i);
  }
}

// Makes row `at` a unit vector at right angles to those before it, or a random one if it lies in their span.
void orthonormalize(Matrix& basis, Index at, Random& random) {
  const Index size = basis.cols();
  double* vector = rowData(basis, at);
  for (bool isSettled = false; !isSettled;) {
    const double before = lengthOf(vector, size);
    for (Index i = 0; i < at; ++i)
      simd::addScaled(vector, -simd::dot(vector, rowData(basis, i), size), rowData(basis, i), size);
    const double after = lengthOf(vector, size);
    const bool isLost = !(after > kLostShare * before);
    for (Index j = 0; j < size; ++j) vector[j] = isLost ? random.uniform() - 0.5 : vector[j] / after;
    isSettled = !isLost && after > before * kSettledShare;
  }
}

}  // namespace

std::optional<Spectrum> lanczosEigenpairs(const Matrix& lower, Index count) {
  const Index size = lower.rows();
  // In units of the trace, no square overflows.
  const double trace = lower.trace();
  if (size < kLeastSize || size < kLeastSizePerPair * count || !std::isnormal(trace)) return std::nullopt;
  const Index most = size / 2;
  Matrix basis = Matrix::Zero(most + count, size);
  Matrix images(most, size);
  Random random(0);
  for (Index i = 0; i < count; ++i) orthonormalize(basis, i, random);

  Index nextCheck = kFirstCheckPerPair * count;
  for (Index used = 1; used <= most; ++used) {
    multiplySymmetric(lower, rowData(basis, used - 1), 1 / trace, rowData(images, used - 1));
    basis.row(used - 1 + count) = images.row(used - 1);
    orthonormalize(basis, used - 1 + count, random);
    if (used < nextCheck) continue;
    nextCheck += nextCheck / 3;

    Spectrum ritz = denseEigenpairs(dotRows(basis.topRows(used), images.topRows(used)), count);
    Matrix residuals = multiply(ritz.vectors, images.topRows(used));
    ritz.vectors = multiply(ritz.vectors, basis.topRows(used));
    for (Index i = 0; i < count; ++i)
      simd::addScaled(rowData(residuals, i), -ritz.values[i], rowData(ritz.vectors, i), size);
    if (std::sqrt(squaredLengths(residuals).maxCoeff()) > kResidual * ritz.values[0]) continue;
    ritz.values *= trace;
    return ritz;
  }
  return std::nullopt;
}

}  // namespace initlab
