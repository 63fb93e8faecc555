#include "core/math/sieve.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

#include "core/errors.h"
#include "core/math/internal/vector_types.h"
#include "core/math/panel.h"
#include "core/math/select.h"

namespace initlab {
namespace {

using simd::larger;
using simd::Quad;
using Shorts = std::int16_t __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));

// The sums of this many targets stay in four registers.
constexpr Index kBlock = 16;
// A cell times the sum of a query's magnitudes must fit in 31 bits.
constexpr double kLargestCell = 8'191;
constexpr double kLargestQuerySum = 131'072;
constexpr double kLargestQueryCell = 32'767;
constexpr double kLargestProduct = 0x1p31;
// A bound on the rounding of an estimate to single precision, in units.
constexpr double kFloatRounding = 1e-6;
// The padding's offset is −∞, so the offsets' factor must not round to 0.
constexpr double kLeastOffsetFactor = 1e-30;
constexpr float kLowest = -std::numeric_limits<float>::infinity();

// Gives the products of neighbouring lanes, summed in pairs.
Ints pairedProducts(Shorts a, Shorts b) {
#ifdef __wasm_simd128__
  return __builtin_wasm_dot_s_i32x4_i16x8(a, b);
#else
  Ints sums{};
  for (int i = 0; i < 8; ++i) sums[i / 2] += a[i] * b[i];
  return sums;
#endif
}

}  // namespace

Matrix withHalfSquares(const Matrix& points) {
  Matrix both(points.rows(), 2 * points.cols());
  for (Index k = 0; k < points.rows(); ++k) {
    for (Index j = 0; j < points.cols(); ++j) {
      both(k, j) = points(k, j);
      both(k, points.cols() + j) = points(k, j) * points(k, j) / -2;
    }
  }
  return both;
}

Sieve::Sieve(const Matrix& targets, const Row& offsets)
    : count_(targets.rows()),
      columnPairs_(roundUp(targets.cols(), 2) / 2),
      steps_(Row::Zero(targets.cols())),
      cells_(roundUp(count_, kBlock) * columnPairs_ * 2),
      largestOffset_(std::numeric_limits<double>::min()),
      offsets_(roundUp(count_, kBlock), kLowest),
      query_(columnPairs_ * 2),
      estimates_(offsets_.size()),
      peaks_(offsets_.size() / kBlock) {
  for (Index k = 0; k < count_; ++k) {
    largestOffset_ = std::max(largestOffset_, std::abs(offsets[k]));
    for (Index j = 0; j < steps_.size(); ++j)
      steps_[j] = std::max(steps_[j], std::abs(targets(k, j)) / kLargestCell);
  }
  if (!std::isfinite(offsets.sum() + targets.sum())) failOverflow();
  for (Index k = 0; k < count_; ++k) {
    offsets_[k] = static_cast<float>(offsets[k] / largestOffset_);
    double sum = 0;
    for (Index j = 0; j < steps_.size(); ++j) {
      const double cell = std::isnormal(steps_[j]) ? std::nearbyint(targets(k, j) / steps_[j]) : 0;
      const Index pair = (k / kBlock * columnPairs_ + j / 2) * kBlock + k % kBlock;
      cells_[2 * pair + j % 2] = static_cast<std::int16_t>(cell);
      sum += std::abs(cell);
    }
    largestSum_ = std::max(largestSum_, sum);
  }
}

// The query is quantised with one step for all its cells, the finest that cannot overflow.
void Sieve::estimate(const double* query) {
  double sum = 0;
  double step = std::numeric_limits<double>::min();
  for (Index j = 0; j < steps_.size(); ++j) {
    sum += std::abs(query[j] * steps_[j]);
    step = std::max(step, std::abs(query[j] * steps_[j]) / kLargestQueryCell);
  }
  step = std::max(step, sum / kLargestQuerySum);
  unit_ = std::max(largestOffset_, step * kLargestProduct);
  if (!std::isfinite(sum + unit_)) failOverflow();
  for (Index j = 0; j < steps_.size(); ++j)
    query_[j] = static_cast<std::int16_t>(std::nearbyint(query[j] * steps_[j] / step));
  // Each factor is rounded by at most a half, and the estimate then to single precision.
  error_ = (sum + step * largestSum_) / 2 + unit_ * kFloatRounding;

  const auto perProduct = static_cast<float>(step / unit_);
  const auto perOffset = static_cast<float>(largestOffset_ / unit_ + kLeastOffsetFactor);
  const std::int16_t* cells = cells_.data();
  for (Index start = 0; start < count_; start += kBlock) {
    Ints a{};
    Ints b{};
    Ints c{};
    Ints d{};
    for (const std::int16_t* pair = query_.data(); pair != query_.data() + columnPairs_ * 2;
         pair += 2, cells += 2 * kBlock) {
      const auto pairs = std::bit_cast<Shorts>(Ints{} + simd::load<std::int32_t>(pair));
      a += pairedProducts(pairs, simd::load<Shorts>(cells));
      b += pairedProducts(pairs, simd::load<Shorts>(cells + 8));
      c += pairedProducts(pairs, simd::load<Shorts>(cells + 16));
      d += pairedProducts(pairs, simd::load<Shorts>(cells + 24));
    }
    const auto finish = [&](Ints products, Index at) {
      const Quad values =
          __builtin_convertvector(products, Quad) * perProduct + simd::load<Quad>(&offsets_[at]) * perOffset;
      std::memcpy(&estimates_[at], &values, sizeof values);
      return values;
    };
    const Quad peak = larger(larger(finish(a, start), finish(b, start + 4)),
                             larger(finish(c, start + 8), finish(d, start + 12)));
    const Quad halved = larger(peak, Quad{peak[2], peak[3], peak[0], peak[1]});
    peaks_[start / kBlock] = larger(halved, Quad{halved[1], halved[0], halved[3], halved[2]})[0];
  }
}

int Sieve::top() const {
  const auto block = estimates_.begin() + (std::ranges::max_element(peaks_) - peaks_.begin()) * kBlock;
  return static_cast<int>(std::max_element(block, block + kBlock) - estimates_.begin());
}

double Sieve::reachedBy(Index count) {
  // Peaks are far fewer to go through, and do nearly as well if there are enough of them.
  highest_ = std::ssize(peaks_) >= 2 * count ? peaks_ : estimates_;
  return selectRank(std::span(highest_), std::ssize(highest_) - count) * unit_ - error_;
}

Index Sieve::list(double least, int* found) const {
  // Every estimate is within 2 units of 0.
  const auto bar = static_cast<float>(std::clamp((least - error_) / unit_, -4.0, 4.0));
  const float* estimates = estimates_.data();
  Index count = 0;
  const auto end = static_cast<int>(count_);
  for (int start = 0; start < end; start += kBlock) {
    if (peaks_[start / kBlock] < bar) continue;
    for (int k = start; k < std::min<int>(start + kBlock, end); ++k) {
      // Writing first and advancing on a match avoids a branch that cannot be predicted.
      found[count] = k;
      count += estimates[k] >= bar ? 1 : 0;
    }
  }
  return count;
}

}  // namespace initlab
