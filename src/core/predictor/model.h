// A predictor: a network of one hidden layer of ReLUs over a row's inputs, and the calibration of its scores.

#pragma once

#include <optional>

#include "core/math/random.h"
#include "core/notices.h"
#include "core/predictor/calibration.h"
#include "core/predictor/imputation.h"
#include "core/predictor/inputs.h"

namespace initlab {

// What happens beyond the inputs' bounds, where the network stops. Each list is per unit of each input.
struct Extrapolation {
  // The trend: a number goes on changing by this much in the user's units, and so does the score of two
  // classes.
  Row slopes;
  // Each side of a number's interval widens by this much. For classes, the probabilities shrink towards the
  // prior as the sum approaches 1.
  Row uncertainties;
};

struct Predictor {
  PredictorInputs inputs;
  // The hidden layer and the last layer, which has one unit for a number or two classes, and otherwise one
  // for each class.
  Layers layers;
  // A row for each cut: its hidden unit, its input, a weight and a bias. The rows are in the order of their
  // units. A cut subtracts relu(weight × input + bias) from its unit's score, so steep ones switch the unit
  // off outside a box.
  Matrix cuts;
  // Exactly one of these two is set.
  std::optional<ClassCalibration> forClasses;
  std::optional<NumberCalibration> forNumber;
  Extrapolation extrapolation;
  // Without it, nothing is averaged over gaps.
  std::optional<Background> background;
  Seed seed = 0;
  Notices notices;
};

}  // namespace initlab
