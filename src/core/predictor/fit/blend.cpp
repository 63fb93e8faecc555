#include "core/predictor/fit/blend.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/math/product.h"
#include "core/predictor/fit/metrics.h"

namespace initlab {
namespace {

void markUnseenLevels(Matrix& heldOut, const TrainingTable& table, RowList training) {
  const std::vector<Levels>& levels = table.inputs.encoder.levels;
  for (Index j = 0; j < heldOut.cols(); ++j) {
    if (holdsNumbers(levels, j)) continue;
    std::vector<bool> isSeen(levels[j].length);
    for (const int row : training) {
      if (!std::isnan(table.x(row, j))) isSeen[static_cast<size_t>(table.x(row, j))] = true;
    }
    for (Index i = 0; i < heldOut.rows(); ++i) {
      double& level = heldOut(i, j);
      if (!std::isnan(level) && !isSeen[static_cast<size_t>(level)]) level = kUnseenLevel;
    }
  }
}

// The mean target, or the scores whose softmax is the classes' shares.
Row priorOutputs(const Row& prior) {
  if (prior.size() == 1) return prior;
  if (prior.size() == 2) return Row::Constant(1, std::log(prior[1] / prior[0]));
  return prior.array().log();
}

Extrapolation blendedExtrapolation(const Candidates& candidates, const Blend& blend) {
  const Slopes& network = candidates.networks[blend.scale].slopes;
  const Slopes& plain = candidates.plain.slopes;
  const Slopes blended{blend.network * network.straight + blend.plain * plain.straight,
                       blend.network * network.curved + blend.plain * plain.curved,
                       blend.network > 0 ? network.standardErrors : plain.standardErrors};
  return extrapolate(blended, candidates.inputs);
}

// A trend takes over from the network where the table ends, with no margin.
void stopAtTrends(Predictor& model, const Ranges& ranges) {
  const std::vector<int> columnOf = model.inputs.inputColumns();
  std::vector<bool> hasTrend(model.inputs.columns());
  for (Index j = 0; j < std::ssize(columnOf); ++j) {
    if (model.extrapolation.slopes[j] != 0) hasTrend[columnOf[j]] = true;
  }
  for (Index j = 0; j < std::ssize(columnOf); ++j) {
    if (!hasTrend[columnOf[j]]) continue;
    model.inputs.bounds.lowest[j] = ranges.lowest[j];
    model.inputs.bounds.highest[j] = ranges.highest[j];
  }
}

// Averaging already allows for the error of a gap that the network has not learnt, so the spread must not.
Layers spreadLayers(const SparseNetwork& spread, const Candidates& candidates) {
  const PredictorInputs& inputs = candidates.inputs;
  Layers layers = spread.toLayers(inputs.bounds.lowest.size());
  for (Index flag = inputs.encoder.features(); flag < firstUntransformedInput(inputs); ++flag) {
    if (std::ranges::count(candidates.background.learntFlags, flag) == 0) layers[0].col(flag).setZero();
  }
  return layers;
}

// Each held-out row's squared error, in the target's deviations, or its log loss.
Row heldOutLosses(const TrainingTable& table, const std::vector<FoldTrial>& trials, const Blend& blend) {
  const double deviation = table.scales[kUntransformed].number.scale;
  Row losses(std::ssize(heldOutRows(trials)));
  Index next = 0;
  for (const FoldTrial& trial : trials) {
    const Matrix outputs = trial.outputsOf(blend);
    Row gradient(outputs.cols());
    for (Index i = 0; i < outputs.rows(); ++i, ++next) {
      if (table.hasClasses()) {
        const auto label = static_cast<int>(trial.targets[i]);
        losses[next] = crossEntropy(rowData(outputs, i), outputs.cols(), label, gradient.data());
      } else {
        const double error = (outputs(i, 0) - trial.targets[i]) / deviation;
        losses[next] = error * error;
      }
    }
  }
  return losses;
}

}  // namespace

FoldTrial::FoldTrial(const TrainingTable& table, const Fold& dealt, Candidates fitted)
    : fold(dealt),
      candidates(std::move(fitted)),
      x(pickRows(table.x, fold.heldOut)),
      targets(pickValues(table.target.values, fold.heldOut)) {
  markUnseenLevels(x, table, fold.training);
  Matrix rows = candidates.inputs.rowsOf(x);
  excess = candidates.inputs.takeExcess(rows);
  Imputer(candidates.inputs, &candidates.background).fill(rows);

  const Examples examples(rows, targets, table.target.classes);
  const auto outputsOfCandidate = [&](const Candidate& candidate) {
    const Matrix scores = candidate.network.scores(examples);
    return table.hasClasses() ? scores : candidate.number.valuesOf(scores);
  };
  for (const ScaleKind scale : {kUntransformed, kTransformed}) {
    const Candidate& candidate = candidates.networks[scale];
    if (candidate.network.size() > 0) networkOutputs[scale] = outputsOfCandidate(candidate);
  }
  const Candidate& plain = candidates.plain;
  plainOutputs = outputsOfCandidate(plain);
  const Matrix unbounded =
      plain.network.scores(examples) + dotRows(excess, plain.network.linearWeights(excess.cols()));
  unboundedOutputs = plain.number.mean + plain.number.scale * unbounded.array();
}

Matrix FoldTrial::outputsOf(const Blend& blend) const {
  Matrix outputs = blend.network * networkOutputs[blend.scale] + blend.plain * plainOutputs;
  outputs.rowwise() += (1 - blend.network - blend.plain) * priorOutputs(candidates.background.prior);
  const Row slopes = blendedExtrapolation(candidates, blend).slopes;
  if (!slopes.isZero(0)) outputs += dotRows(excess, slopes);
  return outputs;
}

std::vector<int> heldOutRows(const std::vector<FoldTrial>& trials) {
  std::vector<int> rows;
  for (const FoldTrial& trial : trials)
    rows.insert(rows.end(), trial.fold.heldOut.begin(), trial.fold.heldOut.end());
  return rows;
}

std::vector<ScaleKind> contendingScales(const TrainingTable& table, const std::vector<FoldTrial>& trials,
                                        const std::vector<ScaleKind>& scales) {
  if (scales.size() == 1) return scales;
  const auto lossOf = [&](ScaleKind scale) { return heldOutLosses(table, trials, {scale}).sum(); };
  if (lossOf(kTransformed) < lossOf(kUntransformed)) return {kTransformed};
  return scales;
}

// A network is taken whole, unless it loses to the plain model or the prior, or a blend clearly beats it. The
// held-out rows understate it in two ways. They score one fold's network, and not the mean of several. And a
// squared error hardly sees that a transform keeps small values in proportion.
Blend chooseBlend(const TrainingTable& table, const std::vector<FoldTrial>& trials,
                  const std::vector<ScaleKind>& scales) {
  const Blend whole{scales.back()};
  if (table.target.transform && !table.target.isTransformInferred) return whole;
  const auto lossOf = [&](const Blend& blend) { return heldOutLosses(table, trials, blend).sum(); };

  // If the untransformed network has been given up, the plain model and the prior still compete.
  const ScaleKind scale = scales.front();
  // Each is one model alone, or the mean of two. Finer weights would fit the held-out rows' luck.
  std::vector<Blend> blends{{scale, 0, 0}, {scale, 0, 0.5}, {scale, 0, 1}};
  if (scale == kUntransformed)
    blends.insert(blends.end(), {{scale, 0.5, 0}, {scale, 0.5, 0.5}, {scale, 1, 0}});
  const Blend best = std::ranges::min(blends, {}, lossOf);
  const Row losses = heldOutLosses(table, trials, whole);
  const bool losesToPlain = losses.sum() > std::min(lossOf({scale, 0, 1}), lossOf({scale, 0, 0}));
  const bool isBeaten =
      beatsBaseline(heldOutLosses(table, trials, best), losses, heldOutRows(trials), table.clusters);
  return losesToPlain || isBeaten ? best : whole;
}

SparseNetwork blendedNetwork(const TrainingTable& table, const Candidates& candidates, const Blend& blend) {
  const SparseNetwork& plain = candidates.plain.network;
  SparseNetwork network = blend.network > 0 ? candidates.networks[blend.scale].network : plain;
  network.readout *= blend.network;
  if (blend.plain > 0) network.add(plain, blend.plain);
  const NumberCalibration& units = table.scales[kUntransformed].number;
  const Row priorScores = (priorOutputs(candidates.background.prior).array() - units.mean) / units.scale;
  network.readout.col(0) += (1 - blend.network - blend.plain) * priorScores.transpose();
  return network;
}

Predictor blendedPredictor(const TrainingTable& table, const Candidates& candidates, const Blend& blend) {
  Predictor model;
  model.inputs = candidates.inputs;
  const SparseNetwork blended = blendedNetwork(table, candidates, blend);
  model.layers = blended.toLayers(model.inputs.bounds.lowest.size());
  model.cuts = blended.cutsOfLayers();
  model.extrapolation = blendedExtrapolation(candidates, blend);
  stopAtTrends(model, candidates.ranges);
  model.background = candidates.background;
  model.seed = table.target.seed;
  if (table.hasClasses()) return model;
  const Candidate& network = candidates.networks[blend.scale];
  model.forNumber = blend.network > 0 ? network.number : candidates.plain.number;
  model.forNumber->spread = spreadLayers(network.spread, candidates);
  return model;
}

}  // namespace initlab
