// Chooses among the candidates by their loss on held-out rows, and joins the choice into one predictor.
//
// A blend is a weighted mean of the scores of a network, the plain model and the prior, so it is one network
// again. A network for a transformed target has other units, and can only be taken whole.

#pragma once

#include <array>
#include <vector>

#include "core/predictor/fit/candidates.h"

namespace initlab {

// The prior has the rest of the weight.
struct Blend {
  // The target's scale for the network.
  ScaleKind scale = kUntransformed;
  double network = 1;
  double plain = 0;

  // The scale of the blend's own scores.
  [[nodiscard]] ScaleKind scoreScale() const { return network > 0 ? scale : kUntransformed; }
};

// A fold's candidates, and what each says of the rows that were held out, with each gap at its expected
// value. An output is a number in the user's units, or the scores of the classes.
struct FoldTrial {
  FoldTrial(const TrainingTable& table, const Fold& dealt, Candidates fitted);

  [[nodiscard]] Matrix outputsOf(const Blend& blend) const;

  Fold fold;
  Candidates candidates;
  // The held-out rows, in which a level that no training row has is unseen. Then their targets.
  Matrix x;
  Row targets;
  // How far their inputs lie beyond the bounds.
  Matrix excess;
  std::array<Matrix, 2> networkOutputs;
  Matrix plainOutputs;
  // The plain model's outputs with no bounds at all.
  Matrix unboundedOutputs;
};

// The held-out rows, trial by trial.
std::vector<int> heldOutRows(const std::vector<FoldTrial>& trials);

// In these two, every trial must have a network for each of the scales. Two networks take twice the time, so
// the untransformed one stays only while it leads.
std::vector<ScaleKind> contendingScales(const TrainingTable& table, const std::vector<FoldTrial>& trials,
                                        const std::vector<ScaleKind>& scales);
Blend chooseBlend(const TrainingTable& table, const std::vector<FoldTrial>& trials,
                  const std::vector<ScaleKind>& scales);

SparseNetwork blendedNetwork(const TrainingTable& table, const Candidates& candidates, const Blend& blend);

// It lacks what validation calibrates: the classes' temperature, or the intervals' quantile.
Predictor blendedPredictor(const TrainingTable& table, const Candidates& candidates, const Blend& blend);

}  // namespace initlab
