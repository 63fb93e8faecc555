// Paints a number or a class over the map, from rows that have one, and reads it back to predict it for new
// rows.

#pragma once

#include "core/eigen.h"
#include "core/folds/folds.h"
#include "core/gtm/query/locator.h"

namespace initlab {

// The error of the map's predictions over that many held-out rows, beside that of always guessing alike.
struct Validation {
  double error = 0;
  double baseline = 0;
  Count rows = 0;
  Split split = Split::kRandom;
};

// Each array has an entry for each latent point.
struct Landscape {
  Row values;
  // A node's mass is the sum of its responsibilities.
  Row mass;
  // A node's spread is the standard deviation of the values behind it, widened by a prediction's typical
  // error.
  Row spreads;
  // Predictions weigh a node by its responsibility to the power 1 / temperature.
  double temperature = 1;
  // A row's spread times this is the deviation of its prediction.
  double calibration = 1;
  // The errors are root mean squares, and the baseline guesses the mean.
  Validation validation;
};

struct ClassMap {
  // A row for each latent point, and a column for each class.
  Matrix probabilities;
  Row mass;
  double temperature = 1;
  // The share of each prediction that is divided evenly among the classes.
  double labelSmoothing = 0;
  // The errors are shares of wrong classes, and the baseline guesses the commonest.
  Validation validation;
};

struct Prediction {
  Row values;
  Row deviations;
  // 1 for each row that has no known cell, whose prediction is only the map's average, and otherwise 0.
  Indices unknown;
};

struct ClassPrediction {
  // A row for each row of x, and a column for each class.
  Matrix probabilities;
  Indices unknown;
};

Landscape landscape(Locator& locator, const Matrix& x, const Row& values, const HoldOut& holdOut);

// Classes are numbered from 0.
ClassMap classMap(Locator& locator, const Matrix& x, const Indices& labels, const HoldOut& holdOut);

Prediction predictValues(Locator& locator, Matrix x, const Landscape& landscape);

ClassPrediction predictClasses(Locator& locator, Matrix x, const ClassMap& classMap);

}  // namespace initlab
