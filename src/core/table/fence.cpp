// A value that is e past the fence goes to s·ln(1 + e/s) past it.

#include "core/table/fence.h"

#include <algorithm>
#include <cmath>

namespace initlab {
namespace {

// Keeps a released value finite, however far a sheet overshoots.
constexpr double kMostLogSlope = 300;

// About one deviation of a normal column.
double softness(const Fence& fence) { return (fence.high - fence.low) / 8; }

}  // namespace

double Fence::compress(double value) const {
  if (!(value < low || value > high)) return value;
  const double edge = value < low ? low : high;
  const double soft = softness(*this);
  // As a difference, because the quotient of the two could overflow.
  const double growth = std::log(soft + std::abs(value - edge)) - std::log(soft);
  return edge + std::copysign(soft * growth, value - edge);
}

double Fence::release(double compressed) const {
  if (!(compressed < low || compressed > high)) return compressed;
  const double excess = softness(*this) * (slope(compressed) - 1);
  return compressed < low ? low - excess : high + excess;
}

double Fence::slope(double compressed) const {
  return std::exp(std::min(logSlope(compressed), kMostLogSlope));
}

double Fence::logSlope(double compressed) const {
  if (compressed < low) return (low - compressed) / softness(*this);
  return compressed > high ? (compressed - high) / softness(*this) : 0;
}

}  // namespace initlab
