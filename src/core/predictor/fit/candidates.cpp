#include "core/predictor/fit/candidates.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/predictor/fit/calibrate.h"
#include "core/predictor/fit/level_shift.h"

namespace initlab {
namespace {

// A network has this many hidden units for each root of its independent rows, which is about the most that
// keeps a short table's saved model under 100 KB. Raising it fits finer detail, and takes longer with its
// square.
constexpr double kUnitsPerRoot = 11;
// These bound a network's time and its size.
constexpr Index kMostUnits = 640;
constexpr Index kMostWeights = 24'000;

// Classes need more units, as each serves only some of them.
Index widthFor(const TrainingTable& table, Index rows) {
  const Index classes = table.target.classes;
  const double share = static_cast<double>(rows) / static_cast<double>(table.x.rows());
  const double independentRows = share * static_cast<double>(table.clusters.count);
  const auto wanted =
      static_cast<Index>(kUnitsPerRoot * std::sqrt(independentRows * weightsPerUnit(classes)));
  return std::min({wanted, kMostUnits, kMostWeights / std::max<Index>(classes, 1)});
}

// Only a number in its own units can be a sum of columns in theirs. Its network reads each transformed column
// in both ways, unless that would add more units than its hidden layer has.
Reading readingFor(const TrainingTable& table, ScaleKind scale, Index width) {
  const bool mayBeSum = !table.hasClasses() && scale == kUntransformed;
  return mayBeSum && std::ssize(table.inputs.untransformed) <= width ? Reading::kBoth : Reading::kTransformed;
}

// A class that the rows lack counts as half a row, so that no share is 0.
Row priorOf(const Row& targets, Index classes) {
  if (classes == 0) return Row::Constant(1, targets.mean());
  Row counts = Row::Zero(classes);
  for (const double label : targets) ++counts[static_cast<Index>(label)];
  counts = counts.cwiseMax(0.5);
  return counts / counts.sum();
}

// Fits a network to the sizes of another's residuals, over their mean, less 1. It is linear in each date's
// position, as the luck of a kink near the last date would set the width of every later interval.
SparseNetwork fitSpread(Growth& growth, const PredictorInputs& inputs, Seed seed) {
  Examples examples = std::move(growth.examples());
  const Row sizes = growth.residuals().cwiseAbs().transpose();
  const double meanSize = sizes.mean();
  examples.targets = (sizes.array() - meanSize) / (meanSize > 0 ? meanSize : 1);
  GrowthOptions options = roughNetwork(growth.options().features, seed);
  options.linearOnly = positionsInTime(inputs);
  Growth spread(std::move(examples), std::move(options));
  spread.runAllRounds();
  return spread.network();
}

}  // namespace

CandidateFitter::CandidateFitter(const TrainingTable& table, const Background& background, RowList rows,
                                 const std::vector<ScaleKind>& scales, Seed seed)
    : table_(table), targets_(pickValues(table.target.values, rows)) {
  FittedInputs fitted = fitInputs(table, rows);
  const PredictorInputs& inputs = candidates_.inputs;
  candidates_.inputs = fitted.inputs;
  candidates_.ranges = std::move(fitted.ranges);
  candidates_.background = background;
  candidates_.background.prior = priorOf(targets_, table.target.classes);
  Imputer(inputs, &background).fill(fitted.rows);

  // Hidden units could take something that happened once for part of a cycle, and predict it again. In a
  // heavy tail, they would follow a few rows far out.
  std::vector<int> linearOnly = fitted.unrepeatedCycles;
  for (Index at = 0; at < std::ssize(inputs.untransformed); ++at)
    linearOnly.push_back(static_cast<int>(firstUntransformedInput(inputs) + at));
  const Index width = widthFor(table, std::ssize(rows));
  for (const ScaleKind scale : scales) {
    const GrowthOptions options{.features = inputsToRead(inputs, readingFor(table, scale, width)),
                                .rounds = kGrowthRounds,
                                .width = width,
                                .seed = seed,
                                .linearOnly = linearOnly};
    growths_[scale].emplace(examplesWithoutShift(fitted, rows, scale), options);
  }
  growsFromPlain_ = growths_[kUntransformed] && inputs.untransformed.empty();
  if (growsFromPlain_) return;
  Growth plain(examplesWithoutShift(fitted, rows, kUntransformed),
               {.features = inputsToRead(inputs, Reading::kUntransformed)});
  plain.runAllRounds();
  candidates_.plain = candidateOf(networkOf(plain, kUntransformed), plain.examples(), kUntransformed);
}

Examples CandidateFitter::examplesWithoutShift(const FittedInputs& fitted, RowList rows, ScaleKind scale) {
  Examples examples = examplesOf(table_, scale, rows, fitted.rows);
  SparseNetwork& shift = levelShifts_[scale];
  if (!table_.hasClasses()) shift = findLevelShift(fitted, examples.targets);
  if (shift.size() > 0) examples.targets -= shift.scores(examples).transpose();
  return examples;
}

SparseNetwork CandidateFitter::networkOf(const Growth& growth, ScaleKind scale) const {
  SparseNetwork network = growth.network();
  network.add(levelShifts_[scale], 1);
  return network;
}

void CandidateFitter::runRound() {
  for (std::optional<Growth>& growth : growths_) {
    if (growth) growth->runRound();
  }
  std::optional<Growth>& untransformed = growths_[kUntransformed];
  if (untransformed && rounds_ == 0 && growsFromPlain_)
    candidates_.plain =
        candidateOf(networkOf(*untransformed, kUntransformed), untransformed->examples(), kUntransformed);
  ++rounds_;
}

Candidate CandidateFitter::candidateOf(SparseNetwork network, Examples& examples, ScaleKind scale) const {
  Candidate candidate{std::move(network), {}, table_.scales[scale].number, {}};
  if (table_.hasClasses()) {
    candidate.slopes = measureClassSlopes(candidate.network, examples, candidates_.inputs);
    return candidate;
  }
  NumberCalibration& number = candidate.number;
  fitLimits(number, targets_);
  if (number.transform) fitSmearing(number, candidate.network.scores(examples), targets_);
  candidate.slopes = measureNumberSlopes(candidate.network, examples, candidates_.inputs, number, targets_);
  return candidate;
}

Candidates CandidateFitter::finish(const std::vector<const Candidates*>& others) {
  for (const ScaleKind scale : {kUntransformed, kTransformed}) {
    std::optional<Growth>& growth = growths_[scale];
    if (!growth) continue;
    SparseNetwork mean = networkOf(*growth, scale);
    for (const Candidates* other : others) mean.add(other->networks[scale].network, 1);
    mean.readout /= static_cast<double>(others.size() + 1);
    candidates_.networks[scale] = candidateOf(std::move(mean), growth->examples(), scale);
    if (!table_.hasClasses())
      candidates_.networks[scale].spread = fitSpread(*growth, candidates_.inputs, table_.target.seed);
  }
  return std::move(candidates_);
}

}  // namespace initlab
