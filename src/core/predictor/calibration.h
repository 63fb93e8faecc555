// What turns a predictor's scores into probabilities, or into a number and its interval.

#pragma once

#include <optional>

#include "core/network/layers.h"
#include "core/table/transform.h"

namespace initlab {

struct ClassCalibration {
  // The scores are divided by this before their softmax.
  double temperature = 1;
  // Label smoothing: the share of the probability that is then spread evenly over the classes.
  double smoothing = 0;

  // One column for each class, even if two classes share one score.
  [[nodiscard]] Matrix probabilities(const Matrix& scores) const;
};

// What is known of one row's number before its interval is drawn.
struct NumberForecast {
  // The prediction, in the user's units. It includes the trend.
  double value = 0;
  // The mean and the variance, in transformed units, of the network's answers as the row's gaps vary.
  double centre = 0;
  double gapVariance = 0;
  // The row's expected error over the average.
  double relativeError = 1;
  // What inputs beyond their bounds add to the prediction, and to each side of the interval, in the user's
  // units.
  double trend = 0;
  double margin = 0;
};

struct Interval {
  double lower = 0;
  double upper = 0;
};

struct NumberCalibration {
  // A score s stands for mean + scale × s, which the transform's inverse brings to the user's units.
  double mean = 0;
  double scale = 1;
  std::optional<Transform> transform;
  // The smearing correction, which is added to a score so that the transform's inverse gives a mean.
  double smearing = 0;
  // The limits of a value, before any trend is added.
  double lowest = 0;
  double highest = 0;
  // The limits of an interval. Each moves out only as far as a trend takes the value past its own limit.
  double floor = 0;
  double ceiling = 0;
  // A second network, whose score is how far a row's expected error is above the average, as a share of it.
  Layers spread;
  // The conformal quantile: the interval's half-width, in scores, for a row with the average error.
  double quantile = 0;

  // From the user's units to transformed ones, and back.
  [[nodiscard]] double compress(double value) const;
  [[nodiscard]] double release(double compressed) const;
  // Scores in transformed units, held so that their values lie within the limits.
  [[nodiscard]] Matrix centresOf(const Matrix& scores) const;
  // The values that scores stand for, in the user's units.
  [[nodiscard]] Matrix valuesOf(const Matrix& scores) const;
  // A target that is never negative, such as a count, gets no negative value or bound.
  [[nodiscard]] double keepSign(double value) const;

  [[nodiscard]] Interval intervalOf(const NumberForecast& forecast) const;
  // The least `quantile` with which the interval would hold the actual value.
  [[nodiscard]] double nonconformity(const NumberForecast& forecast, double actual) const;
};

// A row's expected error over the average, from the second network's score.
double relativeErrorOf(double score);

}  // namespace initlab
