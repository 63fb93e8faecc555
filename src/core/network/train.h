#pragma once

#include <optional>
#include <vector>

#include "core/math/rows.h"
#include "core/network/model.h"
#include "core/network/optimizer.h"

namespace initlab {

// kStopped is what a trainer reports while it could still go on.
enum class NetworkStop { kLimit, kStopped, kDiverged };

struct NetworkRule : OptimizerSettings {
  Count batch = 32;
  std::optional<Count> maxEpochs{};  // Default: 200, or no limit if there is one on the steps.
  std::optional<Count> maxSteps{};
  bool shuffle = true;
};

// Where training stopped inside an epoch.
struct PartEpoch {
  Index rows = 0;     // The length of the table.
  Index nextRow = 0;  // The position of the next row in the epoch's order.
  double loss = 0;    // The loss, summed over the rows before it.
  Matrix firstLayer;  // The first layer in scaled units, as converting it back and forth would round it.
};

// What training needs, beside the model, to go on exactly where it stopped.
struct NetworkTrainingState {
  std::optional<OptimizerState> optimizer;
  std::optional<PartEpoch> partEpoch;
};

struct NetworkProgress {
  Count epoch = 0;
  double loss = 0;
};

struct NetworkTraining {
  Network model;
  NetworkTrainingState state;
  NetworkStop stopReason = NetworkStop::kStopped;
  Count epochs = 0;
  std::vector<double> loss{};  // Each epoch's mean loss, with each batch measured before its step.
  std::optional<std::vector<double>> stepLoss{};  // Each batch's mean loss, if the steps are limited.
};

// Minibatch training on the mean cross-entropy, an epoch at a time.
class NetworkTrainer {
 public:
  NetworkTrainer(Network model, NetworkTrainingState state, Matrix x, Indices labels,
                 const NetworkRule& rule);

  // Gives nothing once training has ended.
  std::optional<NetworkProgress> step();
  [[nodiscard]] NetworkTraining result() const { return run_; }

 private:
  // An epoch works on a copy in scaled units, so that the model survives if it diverges.
  struct Epoch {
    Net net;
    OptimizerState optimizer;
    Index nextRow = 0;
    double loss = 0;  // Summed over the rows so far.
  };

  [[nodiscard]] Epoch beginEpoch() const;
  void runEpoch(Epoch& epoch);
  // Sets `gradients_`, and gives the loss. Both are sums over the batch.
  double backpropagate(Net& net, RowList batch);
  [[nodiscard]] bool hasOverflowed(const Epoch& epoch) const;
  [[nodiscard]] bool hasReachedLimit() const;

  NetworkRule rule_;
  Optimizer optimizer_;
  Scaling scaling_;
  Matrix x_;  // The features, in scaled units.
  double largestInput_;
  Indices labels_;
  Parameters gradients_;
  Count steps_ = 0;  // The steps taken in this run.
  NetworkTraining run_;
};

}  // namespace initlab
