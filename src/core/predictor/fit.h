// Fits a predictor a round at a time: first without each fold that is held aside, and then to every row.

#pragma once

#include <optional>
#include <vector>

#include "core/predictor/folds.h"
#include "core/predictor/growth.h"
#include "core/predictor/model.h"
#include "core/predictor/validation.h"
#include "core/stop_reason.h"

namespace initlab {

// Each list has an entry for each row of the table.
struct PredictorTarget {
  // Each is a class's number, or a value. At least two must differ.
  Row values;
  // This is 0 if the target is a number.
  Index classes = 0;
  std::optional<Transform> transform;
  bool isTransformInferred = false;
  // Groups are numbered from 0. The list is empty if there are none.
  Indices groups;
  Seed seed = 0;
};

struct PredictorProgress {
  Count step = 0;
  Count steps = 0;
};

struct PredictorFit {
  Predictor model;
  PredictorValidation validation;
  StopReason stopReason = StopReason::kStopped;
};

class PredictorTrainer {
 public:
  PredictorTrainer(const Matrix& x, PredictorTarget target, const EncoderOptions& table);

  // Gives nothing once the last fit is done.
  std::optional<PredictorProgress> step();
  // Call it once, after at least one step. Before the last, it gives the latest fit that has been validated.
  PredictorFit result();

 private:
  void standardizeTargets();
  void planFits();
  [[nodiscard]] std::vector<int> rowsOf(int fold, bool isHeld) const;
  void finishFit(const Growth& growth);

  PredictorTarget target_;
  Predictor model_;
  // The network reads these rows, and is fitted to these targets.
  Matrix inputs_;
  Row scaledTargets_;
  // Each input comes from this one of the user's columns.
  Indices owners_;
  // Each of those columns has this association with the target.
  std::vector<double> strengths_;
  // This is a shuffle of the rows.
  Indices order_;
  Folds folds_;
  // Each fit leaves out this fold. The last leaves out none.
  std::vector<int> plan_;
  Count steps_ = 0;
  Index fitsFinished_ = 0;
  std::optional<Growth> growth_;
  // This is the latest fit that is finished.
  FoldFit fit_;
  Validator validator_;
};

}  // namespace initlab
