#pragma once

#include <vector>

#include "core/eigen.h"

namespace initlab {

// How much of a row is known.
struct Coverage {
  double features = 0;
  double share = 1;     // Of all the features.
  double logScale = 0;  // The sum over those features, which takes their units out of a log-density.
};

// How likely the map finds ordinary new rows, as measured on rows held aside.
struct Ordinary {
  double perFeature = 0;  // Their typical log-density for each known feature, in encoded units.
  Row standings;          // Rising.

  // A log-density on a scale that rows with and without gaps share.
  [[nodiscard]] double standing(double logDensity, const Coverage& coverage) const;
  // The share of ordinary new rows that are less likely.
  [[nodiscard]] double typicality(double logDensity, const Coverage& coverage) const;
  // Below this a row is an outlier. The sheet must not bend to it, or it would come to look ordinary.
  [[nodiscard]] double leastLogDensity(const Coverage& coverage) const;
};

Ordinary calibrate(const std::vector<double>& logDensities, const std::vector<Coverage>& coverages);

}  // namespace initlab
