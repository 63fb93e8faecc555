#include "core/table/transform.h"

#include <algorithm>
#include <cmath>

namespace initlab {
namespace {

// Keeps a released value finite, however far a sheet overshoots.
constexpr double kMostLogSlope = 300;

double softnessOf(const Transform& transform) {
  return transform.softness.value_or((transform.high - transform.low) / 8);
}

}  // namespace

double Transform::compress(double value) const {
  if (!(value < low || value > high)) return value;
  const double edge = value < low ? low : high;
  const double soft = softnessOf(*this);
  // As a difference, because the quotient of the two could overflow.
  const double growth = std::log(soft + std::abs(value - edge)) - std::log(soft);
  return edge + std::copysign(soft * growth, value - edge);
}

double Transform::release(double compressed) const {
  if (!(compressed < low || compressed > high)) return compressed;
  const double excess = softnessOf(*this) * (slope(compressed) - 1);
  return compressed < low ? low - excess : high + excess;
}

double Transform::slope(double compressed) const {
  return std::exp(std::min(logSlope(compressed), kMostLogSlope));
}

double Transform::logSlope(double compressed) const {
  if (compressed < low) return (low - compressed) / softnessOf(*this);
  return compressed > high ? (compressed - high) / softnessOf(*this) : 0;
}

}  // namespace initlab
