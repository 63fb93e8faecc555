#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "core/eigen.h"
#include "core/perceptron/kept_weights.h"
#include "core/perceptron/model.h"
#include "core/stop_reason.h"

namespace initlab {

struct PerceptronRule {
  double rate = 1;
  Count maxEpochs = 100;
  Count maxUpdates = std::numeric_limits<Count>::max();
  bool shuffle = true;
  Keep keep = Keep::kBest;
};

struct PerceptronProgress {
  Count epoch = 0;
  Count mistakes = 0;
};

struct PerceptronTraining {
  Perceptron model;
  StopReason stopReason = StopReason::kStopped;
  Count epochs = 0;
  Count updates = 0;
  std::vector<Count> mistakes;
  std::optional<Count> lastRow;
};

// Turns x into the model's rows. A model that has no column means takes the table's.
void readyForTraining(Perceptron& model, Matrix& x);

// Trains an epoch at a time, so that the caller can report progress or stop. x holds the rows that
// classifierInputs gives, and must outlive it.
class PerceptronTrainer {
 public:
  PerceptronTrainer(Perceptron model, const Matrix& x, Labels labels, const PerceptronRule& rule);
  PerceptronTrainer(const PerceptronTrainer&) = delete;
  PerceptronTrainer& operator=(const PerceptronTrainer&) = delete;

  // Runs to the end of the epoch. Gives nothing if training ended before that.
  std::optional<PerceptronProgress> step();
  [[nodiscard]] PerceptronTraining result() const;

 private:
  [[nodiscard]] StopReason stopReason() const;
  // For a misclassified row, the unit of the class that it is mistaken for. Nothing if the row is right.
  [[nodiscard]] std::optional<Index> mistakenFor(Index row) const;
  void update(Index row, Index rival);

  const Matrix& x_;
  Labels labels_;
  PerceptronRule rule_;
  PerceptronTraining run_;
  Matrix weights_;
  TrainingState state_;
  KeptWeights kept_;
  Row change_;  // Room for one update, so that none allocates.
};

}  // namespace initlab
