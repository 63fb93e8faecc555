#include "core/network/train.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/errors.h"
#include "core/network/batches.h"
#include "core/size_limits.h"
#include "core/table/classifier_inputs.h"

namespace initlab {
namespace {

constexpr const char* kDivergedNotice = "diverged";
// The default that the manual states, which is scikit-learn's too.
constexpr Count kDefaultEpochs = 200;

void checkRule(const NetworkRule& rule, const Net& net, Index rows) {
  if (rule.optimizer == OptimizerName::kAdam && rule.momentum > 0) {
    fail(ErrorCode::kInvalidOption, "momentum is only for the optimizer 'sgd'; 'adam' has its own");
  }
  if (net.norm != Norm::kBatch) return;
  if (rule.batch == 1)
    fail(ErrorCode::kInvalidOption, "batch is 1, but norm 'batch' needs at least 2 rows in each");
  if (rows == 1) failTable(ErrorCode::kTooFewRows, "has 1 row, but norm 'batch' needs at least 2");
  checkCells("with norm 'batch', a batch's pass", std::min<Count>(rule.batch, rows), valuesPerRow(net),
             kMaxWorkingCells);
}

void trackBatchStatistics(Net& net, const NetValues& values) {
  const std::vector<Operation> operations = operationsOf(net);
  for (size_t k = 0; k < operations.size(); ++k) {
    const auto [kind, index] = operations[k];
    if (kind == Operation::kStandardize) updateRunningStatistics(net.runningStatistics[index], values[k]);
  }
}

bool isFiniteMatrix(const Matrix& values) { return std::isfinite(largestMagnitude(values)); }

bool areFiniteParameters(const Parameters& parameters) {
  return std::ranges::all_of(parameters.layers, isFiniteMatrix) &&
         std::ranges::all_of(parameters.norms, isFiniteMatrix);
}

// A loose bound on the size of any score, which only has to show that none overflows.
double boundOnScores(const Net& net, double largestInput) {
  double bound = largestInput;
  for (const auto [kind, index] : operationsOf(net)) {
    if (kind == Operation::kDense || kind == Operation::kAffine) {
      const Matrix& weights =
          (kind == Operation::kDense ? net.parameters.layers : net.parameters.norms)[index];
      // The added ones cover the bias, a skip, and an activation, which gives at most 1 more than its score.
      bound = (bound + 1) * (largestMagnitude(weights) * static_cast<double>(weights.cols() + 1) + 1);
    } else if (kind == Operation::kStandardize) {
      const double largestMean =
          net.norm == Norm::kBatch ? largestMagnitude(net.runningStatistics[index]) : bound;
      bound = (bound + largestMean) / std::sqrt(kNormEpsilon);
    }
  }
  return bound;
}

}  // namespace

NetworkTrainer::NetworkTrainer(Network model, NetworkTrainingState state, Matrix x, Indices labels,
                               const NetworkRule& rule)
    : rule_(rule),
      optimizer_(rule, model.net.parameters, model.baseWidth),
      scaling_(trainingScaling(model)),
      x_(classifierInputs(model.encoder, std::move(x))),
      labels_(std::move(labels)),
      gradients_(model.net.parameters),
      run_{std::move(model), std::move(state)} {
  checkRule(rule, run_.model.net, x_.rows());
  scaling_.apply(x_);
  largestInput_ = largestMagnitude(x_);
  if (rule.maxSteps) run_.stepLoss.emplace();
  if (hasReachedLimit()) run_.stopReason = NetworkStop::kLimit;
}

// Each epoch begins from the model itself, so a run that is split has the bits of one that is not.
NetworkTrainer::Epoch NetworkTrainer::beginEpoch() const {
  const Network& model = run_.model;
  Epoch epoch{model.net, run_.state.optimizer.value_or(OptimizerState())};
  Matrix& firstLayer = epoch.net.parameters.layers[0];

  // An unfinished epoch goes on, unless the table or the first layer has been changed since.
  const std::optional<PartEpoch>& part = run_.state.partEpoch;
  if (part && part->rows == x_.rows()) {
    Matrix asLeft = part->firstLayer;
    toUserUnits(asLeft, scaling_);
    const bool hasLoneRow = model.net.norm == Norm::kBatch && part->nextRow + 1 == part->rows;
    if (asLeft == firstLayer && !hasLoneRow) {
      firstLayer = part->firstLayer;
      epoch.nextRow = part->nextRow;
      epoch.loss = part->loss;
      return epoch;
    }
  }
  toScaledUnits(firstLayer, scaling_);
  return epoch;
}

double NetworkTrainer::backpropagate(Net& net, RowList batch) {
  gradients_ = zerosLike(std::move(gradients_));
  double loss = 0;
  // Batch normalisation needs the whole batch at once.
  const Index passRows = net.norm == Norm::kBatch ? std::ssize(batch) : kPassRows;
  for (Index first = 0; first < std::ssize(batch); first += passRows) {
    const RowList rows = batchAt(batch, first, passRows, net.norm);
    const NetValues values = forward(net, pickRows(x_, rows), NetMode::kTraining);
    CrossEntropy passLoss = crossEntropy(values.back(), pickLabels(labels_, rows));
    const NetValues valueGradients = backward(net, values, std::move(passLoss.gradient));
    addParameterGradients(gradients_, net, values, valueGradients);
    if (net.norm == Norm::kBatch) trackBatchStatistics(net, values);
    loss += passLoss.sum;
  }
  return loss;
}

void NetworkTrainer::runEpoch(Epoch& epoch) {
  const Network& model = run_.model;
  const Indices order =
      rule_.shuffle ? Random(deriveSeed(model.seed, model.epoch)).permutation(x_.rows()) : allRows(x_.rows());
  while (epoch.nextRow < x_.rows() && !hasReachedLimit()) {
    const RowList batch = batchAt(listOf(order), epoch.nextRow, rule_.batch, epoch.net.norm);
    const double loss = backpropagate(epoch.net, batch);
    epoch.loss += loss;
    if (!std::isfinite(loss)) return;

    optimizer_.step(epoch.net.parameters, gradients_, std::ssize(batch), epoch.optimizer);
    epoch.nextRow += std::ssize(batch);
    ++steps_;
    if (run_.stepLoss) run_.stepLoss->push_back(loss / static_cast<double>(batch.size()));
  }
}

bool NetworkTrainer::hasOverflowed(const Epoch& epoch) const {
  const Net& net = epoch.net;
  if (!std::isfinite(epoch.loss) || !areFiniteParameters(net.parameters)) return true;
  if (!std::ranges::all_of(net.runningStatistics, isFiniteMatrix)) return true;
  // Adam's second moment is the only one that can overflow and leave the weights finite.
  if (epoch.optimizer.secondMoment && !areFiniteParameters(*epoch.optimizer.secondMoment)) return true;

  // The bound nearly always spares a pass over the table.
  if (std::isfinite(boundOnScores(net, largestInput_))) return false;
  for (Index first = 0; first < x_.rows(); first += kPassRows) {
    if (!isFiniteMatrix(inferScores(net, passAt(x_, first)))) return true;
  }
  return false;
}

bool NetworkTrainer::hasReachedLimit() const {
  if (!rule_.maxSteps) return run_.epochs >= rule_.maxEpochs.value_or(kDefaultEpochs);
  return steps_ >= *rule_.maxSteps || (rule_.maxEpochs && run_.epochs >= *rule_.maxEpochs);
}

std::optional<NetworkProgress> NetworkTrainer::step() {
  if (run_.stopReason != NetworkStop::kStopped) return std::nullopt;
  Epoch epoch = beginEpoch();
  runEpoch(epoch);

  Network& model = run_.model;
  Matrix firstLayer = epoch.net.parameters.layers[0];
  toUserUnits(firstLayer, scaling_);
  model.notices.withdraw(kDivergedNotice);
  if (hasOverflowed(epoch) || !isFiniteMatrix(firstLayer)) {
    run_.stopReason = NetworkStop::kDiverged;
    model.notices.add(kDivergedNotice,
                      join("Training diverged in epoch ", model.epoch + 1,
                           ", so the weights are those from before it. Use a smaller rate or gain."));
    return std::nullopt;
  }

  std::optional<NetworkProgress> progress;
  if (epoch.nextRow < x_.rows()) {
    run_.state.partEpoch = PartEpoch{x_.rows(), epoch.nextRow, epoch.loss, epoch.net.parameters.layers[0]};
  } else {
    run_.state.partEpoch.reset();
    ++model.epoch;
    ++run_.epochs;
    run_.loss.push_back(epoch.loss / static_cast<double>(x_.rows()));
    progress = NetworkProgress{run_.epochs, run_.loss.back()};
  }
  model.net = std::move(epoch.net);
  model.net.parameters.layers[0] = std::move(firstLayer);
  run_.state.optimizer = std::move(epoch.optimizer);
  if (hasReachedLimit()) run_.stopReason = NetworkStop::kLimit;
  return progress;
}

}  // namespace initlab
