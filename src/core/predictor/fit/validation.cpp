#include "core/predictor/fit/validation.h"

#include <algorithm>
#include <cmath>

#include "core/network/model.h"
#include "core/predictor/fit/calibrate.h"
#include "core/predictor/fit/metrics.h"
#include "core/predictor/predict.h"

namespace initlab {
namespace {

// With fewer rows, a step's own quantile is mostly luck, and intervals would cover 98% or more. Raising it
// follows a drift in the errors less often.
constexpr Index kFewestLatestRows = 50;

// Joins a matrix of each trial, one under another.
template <class Part>
Matrix stacked(const std::vector<FoldTrial>& trials, Part partOf) {
  Matrix whole;
  for (const FoldTrial& trial : trials) {
    const Matrix part = partOf(trial);
    whole.conservativeResize(whole.rows() + part.rows(), part.cols());
    whole.bottomRows(part.rows()) = part;
  }
  return whole;
}

Matrix priorsOf(const FoldTrial& trial) {
  return trial.candidates.background.prior.replicate(trial.x.rows(), 1);
}

Matrix unboundedOutputsOf(const FoldTrial& trial) { return trial.unboundedOutputs; }

Row likeliestClasses(const Matrix& scores) {
  Row labels(scores.rows());
  for (Index i = 0; i < labels.size(); ++i) labels[i] = likeliestClass(scores, i);
  return labels;
}

Row logLosses(const Matrix& probabilities, const Row& labels) {
  Row losses(labels.size());
  for (Index i = 0; i < labels.size(); ++i)
    losses[i] = -std::log(probabilities(i, static_cast<Index>(labels[i])));
  return losses;
}

// Each fold's intervals take their quantile from the other folds, if there are any.
double coverageOf(const std::vector<std::vector<double>>& nonconformities) {
  double covered = 0;
  double rows = 0;
  for (const std::vector<double>& own : nonconformities) {
    std::vector<double> others;
    for (const std::vector<double>& fold : nonconformities) {
      if (&fold != &own) others.insert(others.end(), fold.begin(), fold.end());
    }
    const double quantile = conformalQuantile(others.empty() ? own : others);
    covered +=
        static_cast<double>(std::ranges::count_if(own, [&](double score) { return score <= quantile; }));
    rows += static_cast<double>(own.size());
  }
  return covered / rows;
}

class Validator {
 public:
  Validator(const TrainingTable& table, const std::vector<FoldTrial>& trials, const Blend& blend, Split split)
      : table_(table), trials_(trials), blend_(blend) {
    result_.split = split;
    result_.rows = heldOutRows(trials);
    actual_ = pickValues(table.target.values, result_.rows);
  }

  PredictorValidation validateClasses(Predictor& model) {
    const Matrix scores = stacked(trials_, [&](const FoldTrial& trial) { return trial.outputsOf(blend_); });
    model.forClasses = calibrateClasses(scores, actual_, table_.x.rows());

    const Matrix probabilities = stacked(trials_, [&](const FoldTrial& trial) {
      Predictor own = blendedPredictor(table_, trial.candidates, blend_);
      own.forClasses = model.forClasses;
      return Forecaster(own).forecast(trial.x).probabilities;
    });
    const Matrix priors = stacked(trials_, priorsOf);
    const Row predictions = likeliestClasses(probabilities);
    const auto errorOf = [&](const Row& labels) {
      return (labels.array() != actual_.array()).cast<double>().mean();
    };
    result_.predictions.assign(predictions.data(), predictions.data() + predictions.size());
    result_.error = errorOf(predictions);
    result_.baseline = errorOf(likeliestClasses(priors));
    result_.linear = errorOf(likeliestClasses(stacked(trials_, unboundedOutputsOf)));

    const Row losses = logLosses(probabilities, actual_);
    result_.probabilities = probabilities;
    result_.logLoss = losses.mean();
    result_.hasSkill = beatsBaseline(losses, logLosses(priors, actual_), result_.rows, table_.clusters);
    if (probabilities.cols() == 2) result_.auc = areaUnderRoc(probabilities.col(1).transpose(), actual_);
    return result_;
  }

  PredictorValidation validateNumber(NumberCalibration& number) {
    std::vector<std::vector<double>> nonconformities;
    std::vector<double> pooled;
    for (const FoldTrial& trial : trials_) {
      const Predictor own = blendedPredictor(table_, trial.candidates, blend_);
      const std::vector<NumberForecast> forecasts = Forecaster(own).forecast(trial.x).numbers;
      if (!own.forNumber) continue;
      nonconformities.emplace_back();
      for (Index i = 0; i < trial.x.rows(); ++i) {
        result_.predictions.push_back(forecasts[i].value);
        pooled.push_back(own.forNumber->nonconformity(forecasts[i], trial.targets[i]));
        nonconformities.back().push_back(pooled.back());
      }
    }
    number.quantile = conformalQuantile(pooled);
    // Errors drift, and the latest step says most of what comes next. By all the steps alone, the next
    // month's coverage is 85%, and not 89%.
    if (result_.split == Split::kTime && std::ssize(nonconformities.front()) >= kFewestLatestRows)
      number.quantile = std::max(number.quantile, conformalQuantile(nonconformities.front()));
    result_.coverage = coverageOf(nonconformities);

    // In the target's deviations, so that no square overflows.
    const double deviation = table_.scales[kUntransformed].number.scale;
    const auto squaredErrors = [&](const double* values) -> Row {
      return ((Row::Map(values, actual_.size()) - actual_) / deviation).array().square();
    };
    const Row losses = squaredErrors(result_.predictions.data());
    const Row baselineLosses = squaredErrors(stacked(trials_, priorsOf).data());
    result_.error = deviation * std::sqrt(losses.mean());
    result_.baseline = deviation * std::sqrt(baselineLosses.mean());
    result_.linear = deviation * std::sqrt(squaredErrors(stacked(trials_, unboundedOutputsOf).data()).mean());
    result_.hasSkill = beatsBaseline(losses, baselineLosses, result_.rows, table_.clusters);
    return result_;
  }

 private:
  const TrainingTable& table_;
  const std::vector<FoldTrial>& trials_;
  const Blend& blend_;
  PredictorValidation result_;
  // Each held-out row's target.
  Row actual_;
};

}  // namespace

PredictorValidation validate(const TrainingTable& table, const std::vector<FoldTrial>& trials,
                             const Blend& blend, Split split, Predictor& model) {
  Validator validator(table, trials, blend, split);
  return model.forNumber ? validator.validateNumber(*model.forNumber) : validator.validateClasses(model);
}

}  // namespace initlab
