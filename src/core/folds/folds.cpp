#include "core/folds/folds.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/errors.h"
#include "core/math/rows.h"

namespace initlab {
namespace {

// Raising this fits each fold's model to more of the rows, so that its error is nearer the final model's, and
// takes more fits.
constexpr int kFolds = 5;

enum class Side : char { kNeither, kTraining, kHeldOut };
using RowSides = std::vector<Side>;

[[noreturn]] void failToHoldOut() {
  failTable(ErrorCode::kTooFewRows, "has no rows to hold aside, as its groups and equal rows join them all");
}

Split splitWithoutTimes(const HoldOut& holdOut) {
  return holdOut.groups.size() > 0 ? Split::kGroups : Split::kRandom;
}

Index classCount(const Indices& labels) { return labels.size() > 0 ? labels.maxCoeff() + 1 : 1; }

// Adds nothing if either side is empty.
void addFold(std::vector<Fold>& folds, const RowSides& sides, const Indices& order) {
  Fold fold;
  for (const int row : order) {
    if (sides[row] == Side::kTraining) fold.training.push_back(row);
    if (sides[row] == Side::kHeldOut) fold.heldOut.push_back(row);
  }
  if (!fold.training.empty() && !fold.heldOut.empty()) folds.push_back(std::move(fold));
}

// Gives each row's fold. A cluster goes to the fold that has least of its class, and then to the smallest.
Indices dealClusters(const Clusters& clusters, const Indices& labels, const Indices& order) {
  const Index rows = order.size();
  std::vector<int> sizes(rows);
  for (const int first : clusters.numbers) ++sizes[first];
  std::vector<std::vector<int>> rowsOfClass(classCount(labels), std::vector<int>(kFolds));
  std::vector<int> totals(kFolds);
  Indices dealt(rows);
  for (const int row : order) {
    // A cluster is dealt when its first row comes up.
    if (sizes[row] == 0) continue;
    std::vector<int>& own = rowsOfClass[labels.size() > 0 ? labels[row] : 0];
    int best = 0;
    for (int fold = 1; fold < kFolds; ++fold) {
      if (std::pair(own[fold], totals[fold]) < std::pair(own[best], totals[best])) best = fold;
    }
    own[best] += sizes[row];
    totals[best] += sizes[row];
    dealt[row] = best;
  }
  for (Index row = 0; row < rows; ++row) dealt[row] = dealt[clusters.numbers[row]];
  return dealt;
}

std::vector<Fold> foldsOfClusters(const Clusters& clusters, const Indices& labels, const Indices& order,
                                  Index enoughClusters) {
  const Indices dealt = dealClusters(clusters, labels, order);
  std::vector<Fold> folds;
  RowSides sides(order.size());
  Index heldClusters = 0;
  for (int fold = 0; fold < kFolds && heldClusters < enoughClusters; ++fold) {
    for (int row = 0; row < dealt.size(); ++row) {
      sides[row] = dealt[row] == fold ? Side::kHeldOut : Side::kTraining;
      if (dealt[row] == fold && clusters.numbers[row] == row) ++heldClusters;
    }
    addFold(folds, sides, order);
  }
  return folds;
}

// Gives the time at which each step begins, latest first. Rows of one time are never parted.
std::vector<double> stepStarts(const Row& times, const FoldOptions& options) {
  std::vector<double> sorted;
  for (const double time : times) {
    if (!std::isnan(time)) sorted.push_back(time);
  }
  if (sorted.size() < 2) return {};
  std::sort(sorted.begin(), sorted.end());
  const auto known = static_cast<double>(sorted.size());
  const auto firstOfLastTime = std::ranges::lower_bound(sorted, sorted.back());
  // Ties can move a step earlier than was meant. With under half of its past, it would show little.
  const double leastPast = (1 - options.futureShare) / 2 * known;

  std::vector<double> starts;
  for (int step = 1; step <= options.timeSteps; ++step) {
    const double pastShare = 1 - options.futureShare * step / options.timeSteps;
    const Index past = std::max<Index>(std::lround(pastShare * known), 1);
    const auto start = std::min(std::ranges::upper_bound(sorted, sorted[past - 1]), firstOfLastTime);
    const bool isNew = starts.empty() || *start < starts.back();
    if (isNew && static_cast<double>(start - sorted.begin()) >= leastPast) starts.push_back(*start);
  }
  return starts;
}

// Holds out the rows from `start` up to `end`, and trains on those before. A cluster that has rows in both
// can serve only one side: it is held out if it was dealt to `fold`, so that the steps score such clusters in
// turn.
RowSides stepInTime(const Row& times, double start, double end, const Clusters& clusters,
                    const Indices& dealt, int fold) {
  const Index rows = times.size();
  RowSides sides(rows, Side::kNeither);
  std::vector<bool> hasPast(rows);
  std::vector<bool> hasFuture(rows);
  for (Index row = 0; row < rows; ++row) {
    if (times[row] >= end) continue;
    const bool isFuture = times[row] >= start;
    sides[row] = isFuture ? Side::kHeldOut : Side::kTraining;
    std::vector<bool>& hasRowsThere = isFuture ? hasFuture : hasPast;
    hasRowsThere[clusters.numbers[row]] = true;
  }
  for (Index row = 0; row < rows; ++row) {
    const int cluster = clusters.numbers[row];
    const Side served = dealt[row] == fold ? Side::kHeldOut : Side::kTraining;
    if (hasPast[cluster] && hasFuture[cluster] && sides[row] != served) sides[row] = Side::kNeither;
  }
  return sides;
}

std::vector<RowSides> stepsInTime(const Row& times, const Clusters& clusters, const Indices& labels,
                                  const Indices& order, const FoldOptions& options) {
  const std::vector<double> starts = stepStarts(times, options);
  if (starts.empty()) return {};
  const Indices dealt = dealClusters(clusters, labels, order);
  std::vector<RowSides> steps;
  for (int step = 0; step < std::ssize(starts); ++step) {
    const double end = step > 0 ? starts[step - 1] : HUGE_VAL;
    steps.push_back(stepInTime(times, starts[step], end, clusters, dealt, step % kFolds));
  }
  return steps;
}

// Holds out clusters in this order until they have the share, but for any that has the last rows of a class.
RowSides drawClusters(const Clusters& clusters, const Indices& labels, const Indices& order, double share) {
  const std::vector<std::vector<int>> members = membersOf(clusters);
  // The number of training rows that each class has left.
  std::vector<int> left(classCount(labels));
  for (const int label : labels) ++left[label];
  RowSides sides(order.size(), Side::kTraining);
  Index wanted = std::max<Index>(std::lround(share * static_cast<double>(order.size())), 1);
  for (const int first : order) {
    if (wanted <= 0) break;
    bool emptiesClass = false;
    for (const int row : members[first]) {
      --left[labels[row]];
      if (left[labels[row]] == 0) emptiesClass = true;
    }
    for (const int row : members[first]) {
      if (emptiesClass) {
        ++left[labels[row]];
      } else {
        sides[row] = Side::kHeldOut;
        --wanted;
      }
    }
  }
  return sides;
}

// A class that the past lacks gets one of its clusters to learn from.
void trainOnEveryClass(RowSides& sides, const Clusters& clusters, const Indices& labels,
                       const Indices& order) {
  std::vector<bool> isLearnt(classCount(labels));
  for (const int row : order) {
    if (sides[row] == Side::kTraining) isLearnt[labels[row]] = true;
  }
  std::vector<bool> isMoved(order.size());
  for (const int row : order) {
    if (!isLearnt[labels[row]]) isMoved[clusters.numbers[row]] = true;
    isLearnt[labels[row]] = true;
  }
  for (const int row : order) {
    if (isMoved[clusters.numbers[row]]) sides[row] = Side::kTraining;
  }
}

}  // namespace

FoldPlan planFolds(const HoldOut& holdOut, const Clusters& clusters, const Indices& labels,
                   const Indices& order, const FoldOptions& options) {
  FoldPlan plan{Split::kTime, {}};
  for (const RowSides& step : stepsInTime(holdOut.times, clusters, labels, order, options))
    addFold(plan.folds, step, order);
  if (plan.folds.empty())
    plan = {splitWithoutTimes(holdOut), foldsOfClusters(clusters, labels, order, options.enoughClusters)};
  if (plan.folds.empty()) failToHoldOut();
  return plan;
}

FoldPlan holdOutShare(const HoldOut& holdOut, const Clusters& clusters, const Indices& labels,
                      const Indices& order, double share) {
  const Indices ascending = allRows(order.size());
  FoldPlan plan{Split::kTime, {}};
  for (RowSides& step :
       stepsInTime(holdOut.times, clusters, labels, order, {.futureShare = share, .timeSteps = 1})) {
    trainOnEveryClass(step, clusters, labels, order);
    addFold(plan.folds, step, ascending);
  }
  if (plan.folds.empty()) {
    plan.split = splitWithoutTimes(holdOut);
    addFold(plan.folds, drawClusters(clusters, labels, order, share), ascending);
  }
  if (plan.folds.empty()) failToHoldOut();
  return plan;
}

std::vector<std::vector<int>> holdOutRuns(const Indices& firsts, Index drawn, Index mostInFold,
                                          Index enoughClusters) {
  // The first row of each cluster, and then the end of the drawn rows.
  std::vector<int> starts;
  for (int row = 0; row <= drawn; ++row) {
    if (row == drawn || firsts[row] == row) starts.push_back(row);
  }
  const Index clusters = std::ssize(starts) - 1;
  const Index size = std::clamp<Index>(clusters / kFolds, 1, mostInFold);
  std::vector<std::vector<int>> runs;
  for (Index end = clusters; end >= size && clusters - end < enoughClusters; end -= size) {
    std::vector<int>& run = runs.emplace_back();
    for (int row = 0; row < firsts.size(); ++row) {
      if (firsts[row] >= starts[end - size] && firsts[row] < starts[end]) run.push_back(row);
    }
  }
  return runs;
}

}  // namespace initlab
