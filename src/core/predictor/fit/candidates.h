// Fits the models that compete to be the predictor, all to one set of rows: a plain linear model, and a
// network for each scale of the target.

#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/predictor/fit/fitted_inputs.h"
#include "core/predictor/fit/growth.h"
#include "core/predictor/fit/slopes.h"

namespace initlab {

// The linear model's round, and four that add units. One fewer adds 1% to the loss. Raising it starts from
// fewer hidden units, so that more are chosen after the features' relevance is known, and takes more solves.
constexpr int kGrowthRounds = 5;

struct Candidate {
  SparseNetwork network;
  Slopes slopes;
  // Only a number has these. The calibration lacks its quantile and its spread, and the plain model has no
  // spread of its own.
  NumberCalibration number;
  SparseNetwork spread;
};

struct Candidates {
  PredictorInputs inputs;
  // The inputs' ranges, which their bounds exceed by a margin.
  Ranges ranges;
  Background background;
  // A ridge or logistic regression on the untransformed columns and any level shift, for the untransformed
  // target.
  Candidate plain;
  // By the target's scale. Those that were not asked for are empty.
  std::array<Candidate, 2> networks;
};

class CandidateFitter {
 public:
  // `scales` lists those that get a network. The rows must come in a random order.
  CandidateFitter(const TrainingTable& table, const Background& background, RowList rows,
                  const std::vector<ScaleKind>& scales, Seed seed);

  void runRound();
  [[nodiscard]] bool isGrown() const { return rounds_ == kGrowthRounds; }
  // Call it once, after at least one round. Each network is averaged with those of the `others`, which must
  // have one for each of its scales.
  Candidates finish(const std::vector<const Candidates*>& others = {});

 private:
  // The first takes any level shift out of a number's targets, and the second adds it to what was fitted to
  // the rest.
  Examples examplesWithoutShift(const FittedInputs& fitted, RowList rows, ScaleKind scale);
  [[nodiscard]] SparseNetwork networkOf(const Growth& growth, ScaleKind scale) const;
  Candidate candidateOf(SparseNetwork network, Examples& examples, ScaleKind scale) const;

  const TrainingTable& table_;
  // The rows' targets, in the user's units.
  Row targets_;
  Candidates candidates_;
  std::array<std::optional<Growth>, 2> growths_;
  std::array<SparseNetwork, 2> levelShifts_;
  // Whether the first round of a network is the plain model.
  bool growsFromPlain_ = false;
  int rounds_ = 0;
};

}  // namespace initlab
