// What every fit to one table shares: its rows and targets, how its columns are read, and which rows are not
// independent.

#pragma once

#include <optional>
#include <vector>

#include "core/folds/folds.h"
#include "core/math/rows.h"
#include "core/predictor/model.h"
#include "core/table/table_options.h"

namespace initlab {

struct PredictorTarget {
  // Each row's class or value. At least two must differ.
  Row values;
  // 0 if the target is a number.
  Index classes = 0;
  // An inferred transform must do better than none. One that the user gave is used.
  std::optional<Transform> transform;
  bool isTransformInferred = false;
  HoldOut holdOut;
  Seed seed = 0;
};

// The targets as a network is fitted to them: classes as they are, and numbers standardised.
struct TargetScale {
  Row values;
  // It has only the mean, the scale and any transform.
  NumberCalibration number;
};

// Places in `TrainingTable::scales`.
enum ScaleKind { kUntransformed, kTransformed };

struct TrainingTable {
  TrainingTable(Matrix table, PredictorTarget givenTarget, const EncoderOptions& options);

  [[nodiscard]] bool hasClasses() const { return target.classes > 0; }
  // Each row's class, or nothing for a number.
  [[nodiscard]] Indices labels() const;

  // The table, with NaN in place of each code for a gap.
  Matrix x;
  PredictorTarget target;
  std::vector<TargetScale> scales;
  // It lacks the level statistics and the bounds, which each fit takes from its own rows.
  PredictorInputs inputs;
  Notices notices;
  // A shuffle of the rows.
  Indices order;
  Clusters clusters;
  // For each row, the first of those that repeat its evidence: its copies, or its subject's other rows.
  Indices duplicates;
  // Each row's fold for the level statistics, if there are any.
  std::vector<int> encodingFolds;
};

// Copies the listed entries, in that order.
Row pickValues(const Row& values, RowList rows);

}  // namespace initlab
