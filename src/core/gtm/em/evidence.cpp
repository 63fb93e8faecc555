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
#include <numbers>

#include "core/errors.h"
#include "core/math/kernel.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

// A quotient by a smaller 1 − r would lose too many digits.
constexpr double kLeastExcess = 0.01;

double logRoot(double variance) { return std::log(2 * std::numbers::pi * variance) / 2; }

// Sets the blocks of eight on and above the diagonal to those of xᵀx, over the listed rows of x.
void setUpperGram(Matrix& gram, const Matrix& x, RowList rows, bool isLowerTriangle) {
  const Index width = x.cols();
  for (Index start = 0; start < width; start += kLanes) {
    const double* panel = x.data() + start;
    double* to = gram.data() + start;
    for (Index j = 0; j < start + kLanes; j += 2) {
      const double* columns = x.data() + j;
      TwoLanes sums = kZeros;
      for (const int row : rows.subspan(isLowerTriangle ? start : 0)) {
        const double* u = columns + row * width;
        sums = addProducts(sums, u, u + 1, panel + row * width, 1);
      }
      sums.store(to + j * width, width);
    }
  }
}

void mirrorUpper(Matrix& square) {
  const Index size = square.cols();
  for (Index i = kLanes; i < size; i += 2) {
    double* row = rowData(square, i);
    const double* above = square.data() + i;
    for (Index j = 0; j < i / kLanes * kLanes; j += 2, above += 2 * size) {
      const simd::Pair first = simd::load(above);
      const simd::Pair second = simd::load(above + size);
      simd::store(row + j, simd::Pair{first[0], second[0]});
      simd::store(row + size + j, simd::Pair{first[1], second[1]});
    }
  }
}

}  // namespace

Evidence::Evidence(const Gtm& model)
    : noiseVariance_(model.noiseVariance),
      // With nothing discarded any v gives the same density, and σ² the least rounding.
      discardedVariance_(model.reduction && model.reduction->discarded() > 0 ? model.reduction->variance
                                                                             : noiseVariance_),
      excess_(1 - discardedVariance_ / noiseVariance_),
      loadings_(model.reduction ? paddedToLanes(model.reduction->axes.transpose(), model.encoder.features())
                                : Matrix()),
      target_(workingDimensions(model)),
      diagonal_(target_.size()),
      allAxes_(evenlySpaced(loadings_.cols(), loadings_.cols())),
      gain_(loadings_.cols(), loadings_.cols()),
      system_(Indices::Zero(loadings_.cols())) {}

bool Evidence::turnTo(const LoneRow& row) {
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
              static_cast<double>(size - std::ssize(row.gaps)) * logRoot(noiseVariance_);
  return isNew;
}

// Leaves A factored.
void Evidence::findGain(std::span<const int> gaps) {
  setUpperGram(gain_, loadings_, gaps, false);
  const Index width = gain_.cols();
  const Lanes factor = Lanes::all(-excess_);
  for (Index start = 0; start < width; start += kLanes) {
    const Skyline::RowCells run = system_[start];
    for (Index j = 0; j < start + kLanes; ++j)
      (Lanes::load(rowData(gain_, j) + start) * factor).store(&run[j]);
  }
  for (Index i = 0; i < width; ++i) system_[i][i] += 1;
  if (!system_.factor()) failOverflow();
  if (std::abs(excess_) < kLeastExcess) {
    mirrorUpper(gain_);
    return system_.solve(gain_);
  }
  // G = (A⁻¹ − I) / (1 − r) takes half the work of solving for it.
  system_.invertFactor(inverse_);
  setUpperGram(gain_, inverse_, listOf(allAxes_), true);
  gain_.diagonal().array() -= 1;
  gain_ *= 1 / excess_;
  mirrorUpper(gain_);
}

void Evidence::findPrecision(std::span<const int> gaps) {
  const auto axes = static_cast<double>(target_.size());
  // A failure below must not leave the last row's gaps standing for a spoilt P.
  gaps_.clear();
  findGain(gaps);
  gaps_.assign(gaps.begin(), gaps.end());

  precision_ = gain_ * -(discardedVariance_ / noiseVariance_);
  const double squares = simd::dot(precision_.data(), precision_.data(), precision_.size());
  const double trace = precision_.trace();
  // No eigenvalue is further from their mean than the root of the sum of all their squared distances from it.
  leastEigenvalue_ = 1 + trace / axes - std::sqrt(std::max(squares - trace * trace / axes, 0.0) + 1e-12);
  for (Index i = 0; i < diagonal_.size(); ++i) diagonal_[i] = precision_(i, i) += 1;
  // The row's offset has counted every gap as a discarded direction.
  logNormalizer_ = system_.logDeterminant() / 2 + axes * logRoot(noiseVariance_) -
                   static_cast<double>(gaps.size()) * logRoot(discardedVariance_);
}

void Evidence::sumOverReducedGaps(const LoneRow& row) {
  const Index axes = target_.size();
  for (Index i = 0; i < axes; ++i)
    target_[i] = row.values[i] + excess_ * simd::dot(rowData(gain_, i), row.values, axes);
  // The offset has also counted ‖x‖² − ‖b‖².
  const double explained = excess_ * simd::dot(row.values, target_.data(), axes);
  constant_ =
      (explained - simd::dot(row.values, row.values, axes)) / (2 * discardedVariance_) - logNormalizer_;
}

Row Evidence::pull(const Row& point) const {
  constexpr int kOnly = 0;
  Matrix weighed;
  weigh(point, {&kOnly, 1}, weighed);
  return target_ - weighed.leftCols(point.size());
}

void Evidence::weigh(const Matrix& vectors, RowList rows, Matrix& room) const {
  const Index count = std::ssize(rows);
  const Index size = vectors.cols();
  const Index width = roundUp(size, kLanes);
  if (room.rows() < count || room.cols() != width) room.resize(count, width);
  if (loadings_.size() == 0 || gaps_.empty()) {
    for (Index k = 0; k < count; ++k) {
      const double* from = rowData(vectors, rows[k]);
      const double* known = diagonal_.data();
      double* to = rowData(room, k);
      for (Index j = 0; j < size; ++j) to[j] = from[j] * known[j];
    }
    return;
  }
  for (Index k = 0; k < count; k += 2) {
    const Index next = std::min(k + 1, count - 1);
    for (Index j = 0; j < width; j += kLanes) {
      const TwoLanes sums = addProducts(kZeros, rowData(vectors, rows[k]), rowData(vectors, rows[next]),
                                        precision_.data() + j, size, width);
      sums.first.store(rowData(room, k) + j);
      sums.second.store(rowData(room, next) + j);
    }
  }
}

}  // namespace initlab
