#include "core/network/train.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/errors.h"
#include "core/math/rows.h"
#include "core/table/classifier_inputs.h"

namespace initlab {
namespace {

constexpr const char* kDivergedNotice = "diverged";

}  // namespace

NetworkTrainer::NetworkTrainer(Network model, Matrix x, Indices labels, const NetworkRule& rule)
    : rule_(rule),
      scaling_(trainingScaling(model)),
      x_(classifierInputs(model.encoder, std::move(x))),
      labels_(std::move(labels)),
      run_{std::move(model), rule.maxEpochs == 0 ? NetworkStop::kLimit : NetworkStop::kStopped, 0, {}} {
  scaling_.apply(x_);
  largestInput_ = largestMagnitude(x_);
}

double NetworkTrainer::runEpoch(Layers& layers) const {
  const Network& model = run_.model;
  Indices order(x_.rows());
  std::iota(order.begin(), order.end(), 0);
  if (rule_.shuffle) order = Random(deriveSeed(model.seed, model.epoch)).permutation(x_.rows());
  Indices labels(x_.rows());
  for (Index i = 0; i < x_.rows(); ++i) labels[i] = labels_[order[i]];

  double loss = 0;
  for (Index start = 0, size = 0; start < x_.rows(); start += size) {
    size = static_cast<Index>(std::min<Count>(rule_.batch, x_.rows() - start));
    // A batch of several passes takes the gradients of all at the same weights.
    const Layers before = size > kPassRows ? layers : Layers();
    for (Index first = start; first < start + size; first += kPassRows) {
      const Matrix inputs =
          pickRows(x_, listOf(order).subspan(first, std::min(kPassRows, start + size - first)));
      const Pass pass = propagate(before.empty() ? layers : before, model.activation, inputs, &labels[first]);
      descend(layers, inputs, pass, rule_.rate / static_cast<double>(size));
      loss += pass.loss;
    }
  }
  return loss / static_cast<double>(x_.rows());
}

// No activation gives more than 1 plus its score, so a bound nearly always spares a pass over the table.
bool NetworkTrainer::scoresAreFinite(const Layers& layers) const {
  double bound = largestInput_;
  for (const Matrix& layer : layers) {
    if (!std::isfinite(largestMagnitude(layer))) return false;
    bound = (bound + 1) * largestMagnitude(layer) * static_cast<double>(layer.cols());
  }
  for (Index first = 0; first < x_.rows() && !std::isfinite(bound); first += kPassRows) {
    const Matrix scores = finalScores(layers, run_.model.activation, blockAt(x_, first));
    if (!std::isfinite(largestMagnitude(scores))) return false;
  }
  return true;
}

// Each epoch begins from the model's own layers, so a run that is split has the bits of one that is not.
std::optional<NetworkProgress> NetworkTrainer::step() {
  if (run_.stopReason != NetworkStop::kStopped) return std::nullopt;
  Network& model = run_.model;
  Layers layers = model.layers;
  toScaledUnits(layers[0], scaling_);
  const double loss = runEpoch(layers);
  const bool isFinite = std::isfinite(loss) && scoresAreFinite(layers);
  toUserUnits(layers[0], scaling_);

  model.notices.withdraw(kDivergedNotice);
  if (!isFinite || !std::isfinite(largestMagnitude(layers[0]))) {
    run_.stopReason = NetworkStop::kDiverged;
    model.notices.add(kDivergedNotice,
                      join("Training diverged in epoch ", model.epoch + 1,
                           ", so the weights are those from before it. Use a smaller rate or gain."));
    return std::nullopt;
  }
  model.layers = std::move(layers);
  ++model.epoch;
  run_.loss.push_back(loss);
  if (++run_.epochs >= rule_.maxEpochs) run_.stopReason = NetworkStop::kLimit;
  return NetworkProgress{run_.epochs, loss};
}

}  // namespace initlab
