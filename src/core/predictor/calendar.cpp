#include "core/predictor/calendar.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numbers>

#include "core/table/cells.h"

namespace initlab {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr Index kWeekdays = 7;
// So many sines and cosines can give each month of a year, or every two hours of a day, its own level.
constexpr Index kHarmonics = 6;

}  // namespace

double periodOf(Cycle cycle) {
  if (cycle == Cycle::kDay) return Milliseconds(std::chrono::days(1)).count();
  if (cycle == Cycle::kWeek) return Milliseconds(std::chrono::weeks(1)).count();
  // This is the Gregorian calendar's mean year.
  return Milliseconds(std::chrono::years(1)).count();
}

Index inputCount(Cycle cycle) { return cycle == Cycle::kWeek ? kWeekdays : 2 * kHarmonics; }

void writeCycle(Cycle cycle, double time, double* inputs) {
  if (std::isnan(time)) {
    std::fill_n(inputs, inputCount(cycle), kGap);
    return;
  }
  if (cycle == Cycle::kWeek) {
    const double day = std::floor(time / periodOf(Cycle::kDay));
    const double weekday = day - kWeekdays * std::floor(day / kWeekdays);
    for (Index k = 0; k < kWeekdays; ++k) inputs[k] = weekday == static_cast<double>(k) ? 1 : 0;
    return;
  }
  const double turns = time / periodOf(cycle);
  const double angle = 2 * std::numbers::pi * (turns - std::floor(turns));
  for (Index k = 0; k < kHarmonics; ++k) {
    const auto harmonic = static_cast<double>(k + 1);
    // The first harmonic has variance 1. The later ones fall off as those of a step do, so that a ridge
    // penalty favours a smooth cycle.
    const double amplitude = std::numbers::sqrt2 / harmonic;
    inputs[2 * k] = amplitude * std::sin(harmonic * angle);
    inputs[2 * k + 1] = amplitude * std::cos(harmonic * angle);
  }
}

}  // namespace initlab
