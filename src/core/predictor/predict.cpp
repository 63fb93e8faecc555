#include "core/predictor/predict.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/math/rows.h"
#include "core/network/loss.h"
#include "core/size_limits.h"

namespace initlab {
namespace {

// A far value moves the probabilities at most this share of the way to the classes' shares, as the row is
// probably still more like the table's edge than like its middle. Raising it makes such rows less sure: at 1
// their log loss is 4% higher.
constexpr double kMostShrinkageToPrior = 0.5;

Imputer imputerOf(const Predictor& model) {
  return {model.inputs, model.background ? &*model.background : nullptr};
}

// The share of the way to the prior, which rises smoothly from 0 with the uncertainty.
double shrinkageToPrior(double uncertainty) {
  return kMostShrinkageToPrior * (1 - std::exp(-uncertainty * uncertainty / 2));
}

}  // namespace

// Rows that have one pattern of gaps.
struct Forecaster::GapGroup {
  // Their inputs, within the bounds, and with its expected value in each gap.
  Matrix rows;
  // The network's scores for each draw of each row in turn.
  Matrix scores;
  // For each row, the `Extrapolation` times how far its inputs lay beyond the bounds.
  Row trends;
  Row uncertainties;
  bool isBlank;

  [[nodiscard]] Index draws() const { return scores.rows() / rows.rows(); }
};

Forecaster::Forecaster(const Predictor& model)
    : model_(model), network_(model.layers, model.cuts), imputer_(imputerOf(model)) {
  if (model.forNumber) spread_ = SparseLayers(model.forNumber->spread);
}

Row Forecaster::answersOf(Matrix scores, const Row& trends, Index classIndex) const {
  if (model_.forNumber) return model_.forNumber->valuesOf(scores).col(0).transpose() + trends;
  scores.colwise() += trends.transpose();
  return model_.forClasses.value_or(ClassCalibration()).probabilities(scores).col(classIndex).transpose();
}

// Each row's draws follow one another. A row whose gaps do not vary is its own single draw.
Matrix Forecaster::scoresOfDraws(const Matrix& rows, const GapPattern& pattern) {
  const Matrix offsets = imputer_.drawGaps(pattern);
  if (offsets.size() == 0) return network_.scores(rows);
  const Ranges& bounds = model_.inputs.bounds;
  const Index draws = offsets.rows();
  Matrix scores(rows.rows() * draws, model_.layers.back().rows());
  Matrix drawn(draws, offsets.cols());
  for (Index i = 0; i < rows.rows(); ++i) {
    for (Index place = 0; place < drawn.cols(); ++place) {
      const int j = pattern.hidden[place];
      drawn.col(place) =
          (rows(i, j) + offsets.col(place).array()).max(bounds.lowest[j]).min(bounds.highest[j]);
    }
    const SparseLayers ofGaps = network_.withFixedInputs(rows.row(i), pattern.hidden);
    scores.middleRows(i * draws, draws) = ofGaps.scores(drawn);
  }
  return scores;
}

Matrix Forecaster::forecastClasses(GapGroup group, const ClassCalibration& calibration) const {
  const Index draws = group.draws();
  for (Index i = 0; i < group.rows.rows(); ++i)
    group.scores.middleRows(i * draws, draws).array() += group.trends[i];
  const Matrix ofDraws = calibration.probabilities(group.scores);
  Matrix probabilities(group.rows.rows(), ofDraws.cols());
  for (Index i = 0; i < probabilities.rows(); ++i) {
    probabilities.row(i) = ofDraws.middleRows(i * draws, draws).colwise().mean();
    if (!model_.background) continue;
    const double shrinkage = group.isBlank ? 1 : shrinkageToPrior(group.uncertainties[i]);
    probabilities.row(i) = (1 - shrinkage) * probabilities.row(i) + shrinkage * model_.background->prior;
  }
  return probabilities;
}

std::vector<NumberForecast> Forecaster::forecastNumbers(const GapGroup& group,
                                                        const NumberCalibration& number) const {
  const Index draws = group.draws();
  const Matrix values = number.valuesOf(group.scores);
  const Matrix centres = number.centresOf(group.scores);
  const Matrix spreads = spread_.scores(group.rows);
  std::vector<NumberForecast> forecasts(group.rows.rows());
  for (Index i = 0; i < group.rows.rows(); ++i) {
    NumberForecast& forecast = forecasts[i];
    forecast.trend = group.trends[i];
    forecast.margin = group.uncertainties[i];
    forecast.relativeError = relativeErrorOf(spreads(i, 0));
    const auto ownCentres = centres.middleRows(i * draws, draws).array();
    forecast.centre = ownCentres.mean();
    forecast.gapVariance = (ownCentres - forecast.centre).square().mean();
    forecast.value = number.keepSign(values.middleRows(i * draws, draws).mean() + forecast.trend);
    if (group.isBlank && model_.background) forecast.value = model_.background->prior[0];
  }
  return forecasts;
}

void Forecaster::forecastBlock(Matrix x, Index first, Forecasts& forecasts) {
  Matrix inputs = model_.inputs.rowsOf(std::move(x));
  const Matrix excess = model_.inputs.takeExcess(inputs);
  for (const auto& [pattern, members] : imputer_.groupByGaps(inputs)) {
    const Index count = std::ssize(members);
    GapGroup group{pickRows(inputs, members), {}, Row(count), Row(count), imputer_.hidesEverything(pattern)};
    imputer_.fill(group.rows);
    group.scores = scoresOfDraws(group.rows, pattern);
    for (Index at = 0; at < count; ++at) {
      group.trends[at] = excess.row(members[at]).dot(model_.extrapolation.slopes);
      group.uncertainties[at] = excess.row(members[at]).cwiseAbs().dot(model_.extrapolation.uncertainties);
    }
    if (model_.forClasses) {
      const Matrix probabilities = forecastClasses(std::move(group), *model_.forClasses);
      for (Index at = 0; at < count; ++at)
        forecasts.probabilities.row(first + members[at]) = probabilities.row(at);
    } else if (model_.forNumber) {
      const std::vector<NumberForecast> numbers = forecastNumbers(group, *model_.forNumber);
      for (Index at = 0; at < count; ++at) forecasts.numbers[first + members[at]] = numbers[at];
    }
  }
}

Forecasts Forecaster::forecast(const Matrix& x) {
  Forecasts forecasts;
  if (model_.forClasses) {
    const Index classes = std::max<Index>(model_.layers.back().rows(), 2);
    checkCells("the probabilities", x.rows(), classes);
    forecasts.probabilities.resize(x.rows(), classes);
  } else {
    forecasts.numbers.resize(x.rows());
  }
  for (Index first = 0; first < x.rows(); first += kForecastRows)
    forecastBlock(x.middleRows(first, std::min(kForecastRows, x.rows() - first)), first, forecasts);
  return forecasts;
}

PredictorAnswers predict(const Predictor& model, Matrix x) {
  clearCodes(x, model.inputs.encoder.gapCodes);
  Forecasts forecasts = Forecaster(model).forecast(x);
  PredictorAnswers answers;
  answers.unfamiliar = findUnfamiliar(model.inputs, x);
  if (!model.forNumber) {
    answers.labels.resize(x.rows());
    for (Index i = 0; i < x.rows(); ++i) answers.labels[i] = likeliestClass(forecasts.probabilities, i);
    answers.probabilities = std::move(forecasts.probabilities);
    return answers;
  }
  for (Row* list : {&answers.values, &answers.lower, &answers.upper}) list->resize(x.rows());
  for (Index i = 0; i < x.rows(); ++i) {
    const Interval interval = model.forNumber->intervalOf(forecasts.numbers[i]);
    answers.values[i] = forecasts.numbers[i].value;
    answers.lower[i] = interval.lower;
    answers.upper[i] = interval.upper;
  }
  return answers;
}

Matrix networkInputs(const Predictor& model, Matrix x) {
  checkCells("the network's inputs", x.rows(), model.inputs.bounds.lowest.size());
  Matrix rows = model.inputs.rowsOf(std::move(x));
  model.inputs.clamp(rows);
  imputerOf(model).fill(rows);
  return rows;
}

}  // namespace initlab
