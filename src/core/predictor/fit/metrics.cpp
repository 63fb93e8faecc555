#include "core/predictor/fit/metrics.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/math/gaussian.h"

namespace initlab {
namespace {

// The chance that a test may pass by luck, which the manual states.
constexpr double kSignificanceLevel = 0.05;
// A smaller share of the loss can be gained by chance in every fold alike, as by evening out the prior.
// Without it, one table of noise in fifty has skill. Raising it denies skill to weak models that have some.
constexpr double kLeastSkill = 0.01;

}  // namespace

// The Mann–Whitney statistic, in which a tie counts half.
std::optional<double> areaUnderRoc(const Row& scores, const Row& labels) {
  const auto positives = static_cast<Index>(labels.sum());
  Row negatives(labels.size() - positives);
  if (positives == 0 || negatives.size() == 0) return std::nullopt;
  for (Index i = 0, next = 0; i < labels.size(); ++i) {
    if (labels[i] == 0) negatives[next++] = scores[i];
  }
  sortAscending(negatives);
  const double* lowest = negatives.data();
  double wins = 0;
  for (Index i = 0; i < labels.size(); ++i) {
    if (labels[i] == 0) continue;
    const auto [firstTie, afterTies] = std::equal_range(lowest, lowest + negatives.size(), scores[i]);
    wins += static_cast<double>((firstTie - lowest) + (afterTies - lowest)) / 2;
  }
  return wins / static_cast<double>(positives) / static_cast<double>(negatives.size());
}

// Bonferroni's correction, with the bound P(|Z| > z) ≤ exp(−z² / 2) for a normal Z.
double criticalValue(Index tests) {
  return std::sqrt(2 * std::log(static_cast<double>(tests) / kSignificanceLevel));
}

// The ratio of the losses has its standard error by the jackknife. Unlike their difference, it is steady when
// a few large targets make up most of both.
bool beatsBaseline(const Row& losses, const Row& baselineLosses, RowList rows, const Clusters& clusters) {
  struct Sums {
    double loss = 0;
    double baseline = 0;
  };
  std::map<int, Sums> byCluster;
  for (Index i = 0; i < losses.size(); ++i) {
    Sums& own = byCluster[clusters.numbers[rows[i]]];
    own.loss += losses[i];
    own.baseline += baselineLosses[i];
  }
  const Sums all{losses.sum(), baselineLosses.sum()};
  // The ratio with each cluster left out in turn.
  Row ratiosWithout(std::ssize(byCluster));
  Index next = 0;
  for (const auto& [cluster, own] : byCluster)
    ratiosWithout[next++] = (all.loss - own.loss) / (all.baseline - own.baseline);
  const auto count = static_cast<double>(ratiosWithout.size());
  const double variance = (count - 1) * (ratiosWithout.array() - ratiosWithout.mean()).square().mean();
  return all.loss / all.baseline + kNormalQuantile95 * std::sqrt(variance) < 1 - kLeastSkill;
}

}  // namespace initlab
