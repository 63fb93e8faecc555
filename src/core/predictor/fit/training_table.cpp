#include "core/predictor/fit/training_table.h"

#include <algorithm>
#include <utility>

#include "core/predictor/fit/choose_inputs.h"
#include "core/size_limits.h"

namespace initlab {
namespace {

// The solver holds a few scores for each row and class.
constexpr Count kMaxScores = 20'000'000;

TargetScale standardized(const Row& targets, const std::optional<Transform>& transform) {
  TargetScale result;
  NumberCalibration& number = result.number;
  number.transform = transform;
  Matrix column = targets.transpose();
  for (Index i = 0; i < column.rows(); ++i) column(i, 0) = number.compress(column(i, 0));
  const ColumnSummary summary = summarizeColumns(column);
  number.mean = summary.mean[0];
  number.scale = summary.deviation[0] > 0 ? summary.deviation[0] : 1;
  result.values = (column.transpose().array() - number.mean) / number.scale;
  return result;
}

std::vector<TargetScale> scalesOf(const PredictorTarget& target) {
  if (target.classes > 0) return {{target.values, {}}};
  std::vector<TargetScale> scales{standardized(target.values, std::nullopt)};
  if (!target.transform) return scales;
  Transform transform = *target.transform;
  // A column's transform bends sharply, and its inverse would turn a small error in a score into a huge one.
  // A target's takes as long to bend as its farther end is from the median.
  if (target.isTransformInferred) {
    const double median = quantile(target.values, 0.5);
    transform.softness = std::max({transform.softness, median - transform.low, transform.high - median});
  }
  scales.push_back(standardized(target.values, transform));
  return scales;
}

// A cluster with one target is one observation. The rows of a hospital or a shop are many.
Indices duplicatesOf(const Clusters& clusters, const Row& targets) {
  for (Index i = 0; i < targets.size(); ++i) {
    if (targets[i] != targets[clusters.numbers[i]]) return clusters.copies;
  }
  return clusters.numbers;
}

// These folds come from a shuffle of their own, so that each training set has rows of every one.
std::vector<int> dealEncodingFolds(const Clusters& clusters, Seed seed) {
  const Index rows = clusters.numbers.size();
  const Indices order = Random(deriveSeed(seed, -1)).permutation(rows);
  const FoldPlan plan = planFolds({}, clusters, {}, order, {.enoughClusters = rows});
  std::vector<int> folds(rows);
  for (int fold = 0; fold < std::ssize(plan.folds); ++fold) {
    for (const int row : plan.folds[fold].heldOut) folds[row] = fold;
  }
  return folds;
}

}  // namespace

TrainingTable::TrainingTable(Matrix table, PredictorTarget givenTarget, const EncoderOptions& options)
    : x(std::move(table)), target(std::move(givenTarget)), scales(scalesOf(target)) {
  checkCells("the scores, one for each row and class,", x.rows(), target.classes, kMaxScores);
  inputs.encoder = fitPredictorEncoder(x, options, notices);
  clearCodes(x, inputs.encoder.gapCodes);
  chooseInputs(inputs, x, options.dates);

  order = Random(target.seed).permutation(x.rows());
  clusters = findClusters(x, inputs.encoder.encode(x), target.holdOut.groups, labels());
  duplicates = duplicatesOf(clusters, target.values);
  if (std::ranges::any_of(options.levels, [](const Levels& levels) { return levels.pooled > 0; }))
    encodingFolds = dealEncodingFolds(clusters, target.seed);
}

Indices TrainingTable::labels() const {
  return hasClasses() ? Indices(target.values.cast<int>()) : Indices();
}

Row pickValues(const Row& values, RowList rows) {
  Row picked(std::ssize(rows));
  for (Index at = 0; at < picked.size(); ++at) picked[at] = values[rows[at]];
  return picked;
}

}  // namespace initlab
