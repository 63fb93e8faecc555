#include "core/predictor/fit/growth.h"

#include <cmath>
#include <utility>

#include "core/predictor/fit/sampling.h"

namespace initlab {
namespace {

// A round samples this many rows, and one more for each unit. That is four for each unit of the widest
// network. Raising it chooses better units from a long table, and takes longer in proportion.
constexpr Index kSampledRows = 2'560;
// Every feature keeps this much relevance, so that what the fit has missed can still be found. Raising it
// spends more units on noise. A third of it, or three times as much, adds 1% to the loss.
constexpr double kLeastRelevance = 0.1;
// A few kinks follow noise that is largest in a band, or at both ends, which a linear model cannot. Raising
// it lets an interval's width follow the noise more closely, and chance too.
constexpr Index kRoughWidth = 12;

}  // namespace

GrowthOptions roughNetwork(std::vector<int> features, Seed seed) {
  return {.features = std::move(features), .rounds = 2, .width = kRoughWidth, .seed = seed, .hasCuts = false};
}

Growth::Growth(Examples examples, GrowthOptions options)
    : examples_(std::move(examples)),
      options_(std::move(options)),
      random_(options_.seed),
      solver_(examples_, network_, 1 + std::ssize(options_.features) + options_.width) {
  network_.units.push_back({.bias = 1});
  for (const int j : options_.features) network_.units.push_back({.kind = kLinearKind, .terms = {{j, 1}}});
}

void Growth::runRound() {
  ++roundsDone_;
  if (roundsDone_ == 1) {
    while (refit(drawRows(), network_.size())) continue;
    return;
  }
  const RowSample sample = drawRows();
  const Index hidden = network_.size() - 1 - std::ssize(options_.features);
  const Index added = isGrowing_ ? (options_.width >> (options_.rounds - roundsDone_)) - hidden : 0;
  if (added > 0) sampleUnits(network_.units, sample, {added, relevance(), options_.hasCuts}, random_);
  const bool hasGained = refit(sample, added);
  // The first units are chosen by the linear model's relevance, which is blind to much, so they may fail.
  if (!hasGained && hidden > 0) isGrowing_ = false;
}

void Growth::runAllRounds() {
  while (roundsDone_ < options_.rounds) runRound();
}

RowSample Growth::drawRows() {
  return drawRowSample(examples_, residuals(), kSampledRows + network_.size(), random_);
}

// Each unit's part in the scores' variance is shared among the features that it reads. A feature's relevance
// is the root of its total, over the largest.
Row Growth::relevance() const {
  const Row parts = solver_.unitVariances().cwiseProduct(network_.readout.colwise().squaredNorm());
  Row totals = Row::Zero(examples_.features);
  for (Index at = 0; at < network_.size(); ++at) {
    const Unit& unit = network_.units[at];
    // The squares of a unit's factors add up to 1.
    for (const Term& term : unit.terms) totals[term.strip] += parts[at] * term.factor * term.factor;
    for (const Cut& cut : unit.cuts) totals[cut.feature] += parts[at] / static_cast<double>(unit.cuts.size());
  }
  Row isRead = Row::Zero(examples_.features);
  for (const int j : options_.features) isRead[j] = 1;
  for (const int j : options_.linearOnly) isRead[j] = 0;
  const double largest = totals.cwiseProduct(isRead).maxCoeff();
  if (largest > 0) totals /= largest;
  return isRead.array() * (totals.array().sqrt() + kLeastRelevance);
}

bool Growth::refit(const RowSample& sample, Index newUnits) {
  const double riskBefore = priors_.risk();
  const Row penalties = priors_.penalties(network_);
  const Row determined = solver_.prepare(sample, penalties);
  solver_.solve(penalties);
  priors_.update(network_, determined, examples_, residuals(), solver_.loss());
  solver_.solve(priors_.penalties(network_));
  const double rowsSaved = static_cast<double>(examples_.rows()) * std::log(riskBefore / priors_.risk());
  // Units that are chosen from noise seem to lower the risk too, so each must save a row's worth of it.
  return rowsSaved > static_cast<double>(newUnits);
}

}  // namespace initlab
