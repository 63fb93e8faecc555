// Answers for new rows, averaged over what their gaps could be.

#pragma once

#include <vector>

#include "core/predictor/model.h"
#include "core/predictor/sparse_layers.h"
#include "core/predictor/unfamiliar.h"

namespace initlab {

// Rows are read this many at a time, so that memory does not grow with the table. It changes no result.
constexpr Index kForecastRows = 2'048;

// A predictor of classes fills the first, and one of a number the second.
struct Forecasts {
  Matrix probabilities;
  std::vector<NumberForecast> numbers;

  // The row's number, or its probability of the class.
  [[nodiscard]] double answer(Index row, Index classIndex) const {
    return numbers.empty() ? probabilities(row, classIndex) : numbers[row].value;
  }
};

// A predictor that is ready to be asked. A row's forecast does not depend on the other rows.
class Forecaster {
 public:
  explicit Forecaster(const Predictor& model);

  [[nodiscard]] Forecasts forecast(const Matrix& x);
  // The number, or the probability of the class, for each row of scores with its trend.
  [[nodiscard]] Row answersOf(Matrix scores, const Row& trends, Index classIndex) const;
  [[nodiscard]] Imputer& imputer() { return imputer_; }

 private:
  struct GapGroup;

  [[nodiscard]] Matrix scoresOfDraws(const Matrix& rows, const GapPattern& pattern);
  [[nodiscard]] Matrix forecastClasses(GapGroup group, const ClassCalibration& calibration) const;
  [[nodiscard]] std::vector<NumberForecast> forecastNumbers(const GapGroup& group,
                                                            const NumberCalibration& number) const;
  void forecastBlock(Matrix x, Index first, Forecasts& forecasts);

  const Predictor& model_;
  SparseLayers network_;
  // The network for the size of a number's error. Classes have none.
  SparseLayers spread_;
  Imputer imputer_;
};

struct PredictorAnswers {
  // For classes.
  Indices labels;
  Matrix probabilities;
  // For a number.
  Row values;
  Row lower;
  Row upper;
  // For both.
  UnfamiliarCells unfamiliar;
};

PredictorAnswers predict(const Predictor& model, Matrix x);

// The rows that the network reads: within the bounds, and with its expected value in each gap.
Matrix networkInputs(const Predictor& model, Matrix x);

}  // namespace initlab
