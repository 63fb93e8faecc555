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
  Row values;         // A class's number, or a value. At least two must differ.
  Index classes = 0;  // 0 for a number.
  std::optional<Transform> transform;
  bool isTransformInferred = false;
  Indices groups;  // Numbered from 0, or empty.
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
  Matrix rows_;                    // What the network reads,
  Row standard_;                   // and what it is fitted to.
  Indices owners_;                 // Each input's column, among the user's,
  std::vector<double> strengths_;  // and each of those columns' association with the target.
  Indices order_;                  // A shuffle of the rows.
  Folds folds_;
  std::vector<int> plan_;  // The fold that each fit leaves out. The last leaves out none.
  Count steps_ = 0;
  Index finished_ = 0;  // Fits.
  std::optional<Growth> growth_;
  FoldFit fit_;  // The latest that is finished.
  Validator validator_;
};

}  // namespace initlab
