// How likely the map finds ordinary new rows, as measured on held-out ones. It turns a log-density into an
// empirical p-value, the row's typicality, and says which rows are outliers.
//
// A log-density is a sum over a row's known features, so its mean grows with their number, and its spread
// with the square root. A row's score takes both out, so that rows with and without gaps can be compared.

#pragma once

#include <vector>

#include "core/eigen.h"

namespace initlab {

// How much of a row is known.
struct Coverage {
  // This many of its features are known, which is this share of them all.
  double features = 0;
  double share = 1;
  // Adding this to its log-density takes the units of those features out.
  double logScale = 0;
};

// Every log-density that is given or returned is in the user's units.
struct Calibration {
  [[nodiscard]] double score(double logDensity, const Coverage& coverage) const;
  // Gives the share of ordinary new rows that are less likely.
  [[nodiscard]] double typicality(double logDensity, const Coverage& coverage) const;
  // Gives the log-density below which a row is an outlier. The sheet must not bend to such a row, or it would
  // come to look ordinary.
  [[nodiscard]] double outlierThreshold(const Coverage& coverage) const;

  // This is the held-out rows' median log-density for each known feature, in encoded units.
  double perFeature = 0;
  // These are their scores, in rising order.
  Row heldOutScores;
};

// Takes the log-density and the coverage of each held-out row.
Calibration calibrate(const std::vector<double>& logDensities, const std::vector<Coverage>& coverages);

}  // namespace initlab
