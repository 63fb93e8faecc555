// A column is shuffled among the first block of rows, which are in a random order. The change in its input is
// the run, and that in the answer the rise. A line through the origin is fitted to the two by least squares.

#include "core/predictor/fit/slopes.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "core/predictor/fit/fitted_inputs.h"
#include "core/predictor/fit/metrics.h"

namespace initlab {
namespace {

// With this ratio a line explains four fifths of a column's effect, where it would explain at most three
// quarters of a step. Raising it lets more curved effects go on past their range. Rows out there err 12% more
// if no effect goes on, and 5% more if all do.
constexpr double kMostCurvedPerStraight = 0.5;

// The input that `Examples::reverse` gives a row, less the row's own.
Row runOf(const Examples& examples, Index input) {
  Row run(examples.rowsIn(0));
  for (Index i = 0; i < run.size(); ++i)
    run[i] = examples.cell(run.size() - 1 - i, input) - examples.cell(i, input);
  return run;
}

class SlopeMeter {
 public:
  // Without a `number`, the answers are the scores themselves.
  SlopeMeter(const SparseNetwork& network, Examples& examples, const PredictorInputs& inputs,
             const NumberCalibration* number)
      : network_(network),
        examples_(examples),
        number_(number),
        features_(featureStarts(inputs.encoder.levels, inputs.columns())),
        linearInputs_(features_),
        owners_(examples.features, -1),
        scores_(network.scores(examples, kStripSize)),
        answers_(answersOf(scores_)),
        slopes_{Row::Zero(examples.features), Row::Zero(examples.features), Row::Zero(examples.features)} {
    for (int column = 0; column < inputs.columns(); ++column) owners_[features_[column]] = column;
    for (Index at = 0; at < std::ssize(inputs.untransformed); ++at) {
      const Index column = inputs.untransformed[at].column;
      linearInputs_[column] = firstUntransformedInput(inputs) + at;
      owners_[linearInputs_[column]] = static_cast<int>(column);
    }
  }

  [[nodiscard]] const Slopes& slopes() const { return slopes_; }
  [[nodiscard]] const Matrix& scores() const { return scores_; }
  [[nodiscard]] const Row& answers() const { return answers_; }

  // `noise` is the standard deviation of one row's error, in the answer's units.
  void measureLine(int column, double noise) {
    const Index input = linearInputs_[column];
    const Row run = runOf(examples_, input);
    // The difference of two rows has twice the input's variance.
    const double deviation = rootMeanSquare(run) / std::numbers::sqrt2;
    if (deviation == 0) return;
    slopes_.standardErrors[input] = noise / deviation / std::sqrt(static_cast<double>(examples_.rows()));
    const Matrix change = network_.changeOnShuffling(examples_, owners_, column, kStripSize);
    const Row rise = answersOf(scores_ + change) - answers_;
    const double slope = rise.dot(run) / run.squaredNorm();
    slopes_.straight[input] = slope;
    slopes_.curved[input] = (rise - slope * run).norm() / run.norm();
  }

  // Counts all of the column's effect as curved, in this unit of the scores.
  void measureSteepness(int column, double unit) {
    const Index input = features_[column];
    const double run = unit * runOf(examples_, input).norm();
    if (run > 0)
      slopes_.curved[input] = network_.changeOnShuffling(examples_, owners_, column, kStripSize).norm() / run;
  }

 private:
  // A number's limits are ignored, as they would bend a straight line.
  [[nodiscard]] Row answersOf(const Matrix& scores) const {
    Row answers = scores.col(0).transpose();
    if (!number_) return answers;
    for (double& answer : answers)
      answer = number_->release(number_->mean + number_->scale * (answer + number_->smearing));
    return answers;
  }

  const SparseNetwork& network_;
  Examples& examples_;
  const NumberCalibration* number_;
  // For each column, its feature, and the input that is linear in it. The two differ if it is transformed.
  std::vector<Index> features_;
  std::vector<Index> linearInputs_;
  // For each of those inputs, the column that it is shuffled with. Any other, such as a date's calendar, has
  // −1.
  std::vector<int> owners_;
  Matrix scores_;
  Row answers_;
  Slopes slopes_;
};

// In a logistic regression, a row tells as much of its score as one with a normal error of 1 / √(p (1 − p))
// would.
double noiseOfLogOdds(const Matrix& scores) {
  const Matrix probabilities = ClassCalibration().probabilities(scores);
  return 1 / std::sqrt(probabilities.col(0).dot(probabilities.col(1)) / static_cast<double>(scores.rows()));
}

}  // namespace

Slopes measureNumberSlopes(const SparseNetwork& network, Examples& examples, const PredictorInputs& inputs,
                           const NumberCalibration& number, const Row& targets) {
  SlopeMeter meter(network, examples, inputs, &number);
  const double noise = rootMeanSquare(meter.answers() - targets.head(meter.answers().size()));
  for (int column = 0; column < inputs.columns(); ++column) {
    if (holdsNumbers(inputs.encoder.levels, column)) meter.measureLine(column, noise);
  }
  return meter.slopes();
}

// Of two classes, the log odds may drift with a date. Any other column stops at its bounds.
Slopes measureClassSlopes(const SparseNetwork& network, Examples& examples, const PredictorInputs& inputs) {
  SlopeMeter meter(network, examples, inputs, nullptr);
  const Matrix& scores = meter.scores();
  const Row centre = scores.colwise().mean();
  const double deviation = (scores.rowwise() - centre).norm() / std::sqrt(static_cast<double>(scores.rows()));
  for (int column = 0; column < inputs.columns(); ++column) {
    if (!holdsNumbers(inputs.encoder.levels, column)) continue;
    if (!inputs.isDate(column)) {
      meter.measureSteepness(column, deviation);
    } else if (scores.cols() == 1) {
      meter.measureLine(column, noiseOfLogOdds(scores));
    }
  }
  return meter.slopes();
}

Extrapolation extrapolate(const Slopes& slopes, const PredictorInputs& inputs) {
  const std::vector<int> columnOf = inputs.inputColumns();
  const double critical = criticalValue(inputs.columns());
  Extrapolation result{Row::Zero(slopes.straight.size()), Row(slopes.straight.size())};
  for (Index j = 0; j < slopes.straight.size(); ++j) {
    const double steepness = std::abs(slopes.straight[j]);
    const bool isStraight = slopes.curved[j] < kMostCurvedPerStraight * steepness;
    const bool goesOn = isStraight && steepness > critical * slopes.standardErrors[j];
    if (goesOn) result.slopes[j] = slopes.straight[j];
    // The interval allows for the effect to stop, or to double. Validation has tested a trend in time.
    const bool isTested = goesOn && inputs.isDate(columnOf[j]);
    result.uncertainties[j] = std::hypot(isTested ? 0 : steepness, slopes.curved[j]);
  }
  return result;
}

}  // namespace initlab
