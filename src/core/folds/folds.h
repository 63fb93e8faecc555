// Deals a table's rows into folds, so that the rows held out are as new to a model as those that it will be
// asked about: they come later, or from other groups, and are no copies of its own.

#pragma once

#include <vector>

#include "core/eigen.h"
#include "core/folds/clusters.h"

namespace initlab {

// What will be new about new rows. Each list is empty, or has an entry for each row.
struct HoldOut {
  // Each row's group, as a number.
  Indices groups;
  // Each row's time. A row whose time is NaN counts as past.
  Row times;
};

enum class Split { kRandom, kGroups, kTime };

// No cluster has rows in both lists. With times, every training row is earlier than every held-out one, and
// some rows are in neither.
struct Fold {
  std::vector<int> training;
  std::vector<int> heldOut;
};

struct FoldPlan {
  Split split = Split::kRandom;
  // No list is empty, and no row is held out twice. With times, the latest fold comes first.
  std::vector<Fold> folds;
};

struct FoldOptions {
  // Without times, folds are added until they hold out this many clusters. The default puts an error of 10%
  // within ±1.7 points. Raising it narrows that, and takes more fits.
  Index enoughClusters = 1'200;
  // With times, this share of the rows is held out, from the latest back, in this many steps. Raising the
  // share scores more periods, and fits the earliest to fewer rows. Raising the steps looks less far ahead.
  double futureShare = 0.5;
  int timeSteps = 5;
};

// `labels` has each row's class, or is empty. Without times, each class is spread evenly over the folds.
// `order` is a shuffle of the rows, which each fold's lists keep. Times that allow no step are ignored.
FoldPlan planFolds(const HoldOut& holdOut, const Clusters& clusters, const Indices& labels,
                   const Indices& order, const FoldOptions& options = {});

// Gives one fold, which holds out about this share of the rows and leaves each class a row to learn from. Its
// lists are ascending.
FoldPlan holdOutShare(const HoldOut& holdOut, const Clusters& clusters, const Indices& labels,
                      const Indices& order, double share);

// For a sample that is already shuffled, where `firsts` has the first row of each row's cluster. Lists the
// rows of each fold, which are a run of the clusters that begin among the first `drawn` rows, from the last
// back. A run has a fifth of the clusters, and at most `mostInFold`. Runs are added until they have
// `enoughClusters`.
std::vector<std::vector<int>> holdOutRuns(const Indices& firsts, Index drawn, Index mostInFold,
                                          Index enoughClusters);

}  // namespace initlab
