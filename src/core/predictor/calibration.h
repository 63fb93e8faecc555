// What turns a predictor's scores into probabilities, or into a number and its interval.

#pragma once

#include <optional>

#include "core/network/layers.h"
#include "core/table/transform.h"

namespace initlab {

struct ClassCalibration {
  // The scores are divided by this before their softmax.
  double temperature = 1;
  // This share of the probability is then spread evenly over the classes.
  double smoothing = 0;

  // One column for each class, even if two classes share one score.
  [[nodiscard]] Matrix probabilities(const Matrix& scores) const;
};

// Has the least log loss on the scores of rows that were held aside.
ClassCalibration calibrateClasses(const Matrix& scores, const Row& labels);

struct NumberCalibration {
  // A score s stands for mean + scale × s, which the transform's inverse brings to the user's units.
  double mean = 0;
  double scale = 1;
  std::optional<Transform> transform;
  // Added to a score for its value, but not for its interval. It moves a logarithm's median towards the mean.
  double lift = 0;
  // No predicted value lies outside these.
  double lowest = 0;
  double highest = 0;
  // A second network, whose score is how far a row's expected error is above the average, as a share of it.
  Layers spread;
  // The interval's half-width, in scores, for a row with the average error.
  double reach = 0;

  // The value that lies `offset` from a score, once that is within the bounds.
  [[nodiscard]] double valueOf(double score, double offset) const;
  // Sets `lift`, from the fitted targets and their residuals.
  void fitLift(const Row& targets, const Matrix& residuals);
};

// A row's expected error over the average, from the second network's score.
double relativeSpread(double score);

// The least reach that covers 90% of new rows, by the errors over `relativeSpread` of rows that were held
// aside.
double conformalReach(const Row& errors);

}  // namespace initlab
