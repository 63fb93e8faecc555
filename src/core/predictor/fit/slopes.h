// Measures how a network depends on each column of numbers, which settles what it does beyond their range.

#pragma once

#include "core/predictor/fit/units.h"
#include "core/predictor/model.h"

namespace initlab {

// Each list has an entry for each input, which is 0 but for one input of each column of numbers. It is a
// change in the answer for a unit of that input: in the target's units for a number, and in scores for
// classes.
struct Slopes {
  // The slope of the straight line that best follows the answer. For classes, only a date has one.
  Row straight;
  // The root mean square of the slope that the line leaves. For classes and a column with no line, this is
  // all of the slope, over the scores' standard deviation.
  Row curved;
  // The standard error that a regression on that input alone would have.
  Row standardErrors;
};

// These two leave the examples as they were. The `targets` are theirs, in the user's units.
Slopes measureNumberSlopes(const SparseNetwork& network, Examples& examples, const PredictorInputs& inputs,
                           const NumberCalibration& number, const Row& targets);
Slopes measureClassSlopes(const SparseNetwork& network, Examples& examples, const PredictorInputs& inputs);

// A column whose effect is clearly a straight line goes on along it. The rest stop.
Extrapolation extrapolate(const Slopes& slopes, const PredictorInputs& inputs);

}  // namespace initlab
