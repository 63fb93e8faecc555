// How likely the map finds new rows of its own kind, as measured on held-out ones. It turns a log-density
// into an empirical p-value, the row's typicality, and says which rows are outliers.
//
// A log-density is a sum over a row's known features, so its mean grows with their number, and its standard
// deviation with the square root. A row's score takes both out, so that rows with and without gaps can be
// compared.

#pragma once

#include <vector>

#include "core/eigen.h"
#include "core/math/rows.h"

namespace initlab {

// How much of a row is known.
struct Coverage {
  // The number of known features, and their share of all the features.
  double features = 0;
  double share = 1;
  // Adding this to its log-density takes the units of those features out.
  double logScale = 0;
  // The features that it lacks, in rising order.
  RowList gaps{};
};

// The indicators of a category are nearly all 0, and far likelier than other features. So the effect of a
// missing category with many levels is measured, by hiding it in the held-out rows.
struct MissingCategory {
  // The index of the category's first indicator.
  Index feature = 0;
  // A log-density without it is this much higher than its known features suggest, and varies this many times
  // as much.
  double shift = 0;
  double scale = 1;
};

// Every log-density that is given or returned is in the user's units.
struct Calibration {
  [[nodiscard]] double score(double logDensity, const Coverage& coverage) const;
  // Gives the share of new rows that are less likely, or 0 if nothing is known of this one.
  [[nodiscard]] double typicality(double logDensity, const Coverage& coverage) const;
  // Gives the log-density below which a row is an outlier. The sheet must not bend to such a row, or it would
  // come to look typical.
  [[nodiscard]] double outlierThreshold(const Coverage& coverage) const;

  // The held-out rows' median log-density for each known feature, in encoded units.
  double perFeature = 0;
  // Their scores, in rising order.
  Row heldOutScores;
  std::vector<MissingCategory> missingCategories{};
};

// The log-density and the coverage of each held-out row.
struct HeldOutDensities {
  std::vector<double> logDensities;
  std::vector<Coverage> coverages;
};

// The same rows, with a category hidden.
struct HiddenCategory {
  Index feature = 0;
  HeldOutDensities densities;
};

Calibration calibrate(const HeldOutDensities& densities, const std::vector<HiddenCategory>& categories);

}  // namespace initlab
