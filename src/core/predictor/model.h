// A predictor: a network of one hidden layer of ReLUs over encoded rows, and the calibration of its scores.

#pragma once

#include <optional>

#include "core/math/random.h"
#include "core/predictor/calibration.h"
#include "core/predictor/inputs.h"

namespace initlab {

struct Predictor {
  PredictorInputs inputs;
  Layers layers;  // The last has one unit for a number or two classes, and otherwise one per class.
  // It has one of these two.
  std::optional<ClassCalibration> forClasses;
  std::optional<NumberCalibration> forNumber;
  Seed seed = 0;
  Notices notices;
};

// For classes, only the first two are filled, and for a number only the last three.
struct PredictorAnswers {
  Indices labels;
  Matrix probabilities;
  Row values;
  Row lower;
  Row upper;
};

PredictorAnswers predict(const Predictor& model, Matrix x);

}  // namespace initlab
