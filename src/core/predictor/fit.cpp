#include "core/predictor/fit.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/errors.h"
#include "core/math/rows.h"
#include "core/predictor/association.h"
#include "core/size_limits.h"
#include "core/table/wording.h"

namespace initlab {
namespace {

// The solver holds a few scores for each row and class.
constexpr Count kMaxScores = 20'000'000;
// Folds are held aside until they have this many rows, which put an error of 10% within ±1.7 points.
constexpr Index kEnoughHeldRows = 1'200;
constexpr int kRounds = 5;
// The size of an error is a rougher thing than the target, and needs a smaller network.
constexpr int kSpreadRounds = 3;
constexpr Index kSpreadWidth = 56;

// Units grow with the root of the number of independent rows. The caps bound the time, and a saved model's
// size.
Index widthFor(Index clusters, Index classes) {
  constexpr double kLeast = 200;
  constexpr double kPerRoot = 10;
  constexpr Index kMost = 1'024;
  constexpr Index kMostWeights = 48'000;
  const auto wanted = static_cast<Index>(kLeast + kPerRoot * std::sqrt(static_cast<double>(clusters)));
  return std::min({wanted, kMost, kMostWeights / std::max<Index>(classes, 1)});
}

// Fits a network to the sizes of another's residuals, over their mean, less 1.
SparseNetwork fitSpread(const Growth& growth, Seed seed) {
  Examples examples = growth.examples();
  double total = 0;
  for (Index i = 0; i < examples.rows(); ++i)
    total += examples.targets[i] = std::abs(growth.residuals()(i, 0));
  for (double& size : examples.targets)
    size = total > 0 ? size / total * static_cast<double>(examples.rows()) - 1 : 0;
  Growth spread(std::move(examples), kSpreadWidth, kSpreadRounds, seed);
  while (!spread.isGrown()) spread.runRound();
  return spread.network();
}

// Notes the best guess for these rows with no features, and the bounds of a predicted number.
void summarizeTargets(FoldFit& fit, const PredictorTarget& target, const std::vector<int>& rows) {
  std::vector<int> counts(target.classes);
  double lowest = HUGE_VAL;
  double highest = -HUGE_VAL;
  double sum = 0;
  for (const int row : rows) {
    const double value = target.values[row];
    lowest = std::min(lowest, value);
    highest = std::max(highest, value);
    sum += value;
    if (target.classes > 0) ++counts[static_cast<size_t>(value)];
  }
  fit.guess = target.classes > 0 ? static_cast<double>(std::ranges::max_element(counts) - counts.begin())
                                 : sum / static_cast<double>(rows.size());
  const double margin = kRangeMargin * (highest - lowest);
  fit.number.lowest = std::max(lowest - margin, lowest >= 0 ? 0 : -HUGE_VAL);
  fit.number.highest = highest + margin;
}

}  // namespace

PredictorTrainer::PredictorTrainer(const Matrix& x, PredictorTarget target, const EncoderOptions& table)
    : target_(std::move(target)),
      scaledTargets_(target_.values),
      order_(Random(target_.seed).permutation(x.rows())) {
  checkCells("the scores, one for each row and class,", x.rows(), target_.classes, kMaxScores);
  model_.seed = target_.seed;
  Notices& notices = model_.notices;
  model_.inputs = fitInputs(x, table, notices);
  owners_ = model_.inputs.owners(table, x.cols());
  inputs_ = model_.inputs.rowsOf(x);
  if (target_.classes == 0) standardizeTargets();

  const bool byChance = repeatsByChance(x);
  if (byChance)
    notices.add("few-possible-rows",
                "The columns allow few different rows, so validation did not keep equal rows together.");
  folds_ = dealFolds(inputs_, target_.groups, scaledTargets_, target_.classes, order_, !byChance);
  if (folds_.clusterCount < 2)
    failTable(ErrorCode::kTooFewRows,
              "has no rows to hold aside, as its groups and equal rows join them all");
  planFits();

  const auto [strengths, columns] =
      measureAssociations(x, scaledTargets_, target_.classes, order_, folds_.clusters);
  const std::vector<Index> starts = featureStarts(table.levels, x.cols());
  strengths_.resize(x.cols());
  for (Index j = 0; j < x.cols(); ++j) {
    double& strength = strengths_[owners_[starts[j]]];
    strength = std::max(strength, strengths[j]);
  }
  if (columns.empty()) return;
  notices.add("gives-target-away",
              join("The target can be read almost exactly from ", listed("column", columns, table.columns),
                   ". Leave out any that will not be known when you predict."),
              detailsOf(columns, table.columns));
}

void PredictorTrainer::standardizeTargets() {
  NumberCalibration& number = fit_.number;
  number.transform = target_.transform;
  // A column's logarithm spreads out its smallest values, among which an error hardly counts. A target's
  // bends no sooner than the median.
  if (auto& tails = number.transform; tails && target_.isTransformInferred && tails->low == tails->high)
    tails->softness = std::max(tails->softness.value_or(0), quantile(scaledTargets_, 0.5) - tails->low);
  Matrix column(scaledTargets_.size(), 1);
  for (Index i = 0; i < column.rows(); ++i)
    column(i, 0) = number.transform ? number.transform->compress(scaledTargets_[i]) : scaledTargets_[i];
  const ColumnSummary summary = summarizeColumns(column);
  number.mean = summary.mean[0];
  number.scale = summary.deviation[0] > 0 ? summary.deviation[0] : 1;
  for (Index i = 0; i < column.rows(); ++i) scaledTargets_[i] = (column(i, 0) - number.mean) / number.scale;
}

void PredictorTrainer::planFits() {
  Index held = 0;
  // One fold of a few large groups would say little of other groups, so it is the clusters that must be
  // enough.
  for (int fold = 0; fold < kMostFolds && held < kEnoughHeldRows; ++fold) {
    const std::vector<int> rows = rowsOf(fold, true);
    if (!rows.empty()) plan_.push_back(fold);
    for (const int row : rows) held += folds_.clusters[row] == row ? 1 : 0;
  }
  plan_.push_back(kMostFolds);
}

std::vector<int> PredictorTrainer::rowsOf(int fold, bool isHeld) const {
  std::vector<int> rows;
  for (const int row : order_) {
    if ((folds_.folds[row] == fold) == isHeld) rows.push_back(row);
  }
  return rows;
}

void PredictorTrainer::finishFit(const Growth& growth) {
  const int fold = plan_[fitsFinished_++];
  fit_.network = growth.network();
  if (target_.classes == 0) {
    fit_.spread = fitSpread(growth, target_.seed);
    fit_.number.fitLift(growth.examples().targets, growth.residuals());
  }
  summarizeTargets(fit_, target_, rowsOf(fold, false));
  if (fold == kMostFolds) return;
  const std::vector<int> rows = rowsOf(fold, true);
  Examples held(inputs_, scaledTargets_, target_.classes, rows);
  validator_.add(fit_, held, rows, target_.values, owners_);
}

std::optional<PredictorProgress> PredictorTrainer::step() {
  if (fitsFinished_ == std::ssize(plan_)) return std::nullopt;
  if (!growth_) {
    const std::vector<int> rows = rowsOf(plan_[fitsFinished_], false);
    Examples examples(inputs_, scaledTargets_, target_.classes, rows);
    for (size_t at = 0; at < rows.size() && !folds_.twins.empty(); ++at)
      examples.twins.push_back(folds_.twins[rows[at]]);
    growth_.emplace(std::move(examples), widthFor(folds_.clusterCount, target_.classes), kRounds,
                    deriveSeed(target_.seed, fitsFinished_));
  }
  growth_->runRound();
  if (steps_ % kRounds == 0) fit_.linear = growth_->network();
  if (growth_->isGrown()) {
    finishFit(*growth_);
    growth_.reset();
  }
  return PredictorProgress{++steps_, kRounds * std::ssize(plan_)};
}

PredictorFit PredictorTrainer::result() {
  if (fitsFinished_ == 0 && growth_) finishFit(*growth_);
  PredictorFit fit{std::move(model_), validator_.result(target_.classes, strengths_), StopReason::kConverged};
  Predictor& model = fit.model;
  model.layers = fit_.network.toLayers(inputs_.cols());
  if (target_.classes > 0) {
    model.forClasses = validator_.classCalibration(target_.values);
  } else {
    fit_.number.spread = fit_.spread.toLayers(inputs_.cols());
    fit_.number.reach = validator_.reach();
    model.forNumber = std::move(fit_.number);
  }
  if (fitsFinished_ < std::ssize(plan_)) {
    fit.stopReason = StopReason::kStopped;
    model.notices.add("stopped", "The fit was stopped, so the model has not learnt from every row.");
  }
  return fit;
}

}  // namespace initlab
