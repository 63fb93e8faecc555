#include "core/table/transform.h"

#include <algorithm>
#include <cmath>

namespace initlab {
namespace {

// Keeps a released value finite, however far a sheet overshoots.
constexpr double kMostLogSlope = 300;

}  // namespace

double Transform::compress(double value) const {
  // A gap fails both tests, and so stays a gap.
  if (!(value < low || value > high)) return value;
  const double edge = value < low ? low : high;
  // This is ln(1 + e/s), written as a difference because e/s could overflow.
  const double growth = std::log(softness + std::abs(value - edge)) - std::log(softness);
  return edge + std::copysign(softness * growth, value - edge);
}

double Transform::release(double compressed) const {
  if (!(compressed < low || compressed > high)) return compressed;
  const double excess = softness * (slope(compressed) - 1);
  return compressed < low ? low - excess : high + excess;
}

double Transform::slope(double compressed) const {
  return std::exp(std::min(logSlope(compressed), kMostLogSlope));
}

double Transform::logSlope(double compressed) const {
  if (compressed < low) return (low - compressed) / softness;
  return compressed > high ? (compressed - high) / softness : 0;
}

}  // namespace initlab
