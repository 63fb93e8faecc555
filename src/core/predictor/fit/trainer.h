// Fits a predictor a round at a time: the candidates for each fold, and then the chosen ones to every row.

#pragma once

#include <optional>
#include <vector>

#include "core/predictor/fit/validation.h"
#include "core/stop_reason.h"

namespace initlab {

struct PredictorProgress {
  Count step = 0;
  Count steps = 0;
};

struct PredictorFit {
  Predictor model;
  PredictorValidation validation;
  // Each column's share. The entries of a vector are one column.
  std::vector<double> importance;
  StopReason stopReason = StopReason::kStopped;
};

class PredictorTrainer {
 public:
  PredictorTrainer(Matrix x, PredictorTarget target, const EncoderOptions& options);

  // Gives nothing once the last fit is done.
  std::optional<PredictorProgress> step();
  // Call it once, after at least one step. Before the last, it gives the first fold's predictor.
  PredictorFit result();

 private:
  void measureColumns(const EncoderOptions& options);
  [[nodiscard]] std::vector<const Candidates*> ensemble() const;
  void finishFit(CandidateFitter& fitter);

  TrainingTable table_;
  FoldPlan plan_;
  Background background_;
  // For each of the table's columns, the user's column that it belongs to, and what it alone tells of the
  // target.
  std::vector<int> owners_;
  std::vector<double> strengths_;
  // The target's scales that still get a network.
  std::vector<ScaleKind> scales_;
  Count steps_ = 0;
  std::optional<CandidateFitter> fitter_;
  std::vector<FoldTrial> trials_;
  // It is chosen after the last trial.
  std::optional<Blend> blend_;
  std::optional<Candidates> final_;
};

}  // namespace initlab
