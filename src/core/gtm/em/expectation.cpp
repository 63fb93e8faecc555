// R_k = e^(s_k) / Σ e^(s_j) for scores s. Netlab's gtmpost and gtmprob exponentiate first, and underflow;
// here the best score is taken out beforehand.

#include "core/gtm/em/expectation.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "core/math/simd.h"

namespace initlab {
namespace {

double leastLogDensity(const Gtm& model, const Coverage& coverage) {
  return model.ordinary ? model.ordinary->leastLogDensity(coverage)
                        : -std::numeric_limits<double>::infinity();
}

// Counts a row, and says whether it teaches. Raising a sum of max(log-density, least) is still EM.
bool countRow(double logDensity, double least, Expectation& result) {
  result.logLikelihood += std::max(logDensity, least);
  ++result.rows;
  return logDensity >= least;
}

void expectWholeRows(const Gtm& model, const Design& design, const Observations& table,
                     std::vector<int>& nearest, StatisticsSum& sum, Expectation& result) {
  Scorer scorer(design, centredWeights(model), model.noiseVariance);
  const double cutoff = cutoffFor(model);
  const double least = leastLogDensity(model, table.wholeCoverage());
  NearNodes near;
  nearest.resize(table.groups().count(), kNoGuess);
  for (Index g = 0; g < table.groups().count(); ++g) {
    const RowGroup group = table.groups()[g];
    std::array<double, kLanes> best{};
    scorer.score(group, cutoff, nearest[g], near).store(best.data());

    double* const terms = near.values.data();
    const Index cells = near.count * kLanes;
    simd::exponentiate(terms, cells, -cutoff);
    Lanes total = Lanes::all(0);
    for (Index at = 0; at < cells; at += kLanes) total = total + Lanes::load(terms + at);
    std::array<double, kLanes> totals{};
    total.store(totals.data());

    std::array<double, kLanes> inverses{};
    std::array<double, kLanes> teaches{};
    // A total is at least 1, so most rows are seen to teach without its logarithm. Those share one.
    double product = 1;
    for (Index lane = 0; lane < group.size; ++lane) {
      double logDensity = best[lane] + scorer.logConstant() + table.logOffset(group.indices[lane]);
      if (logDensity >= least) {
        product *= totals[lane];
      } else {
        logDensity += std::log(totals[lane]);
      }
      teaches[lane] = countRow(logDensity, least, result) ? 1 : 0;
      inverses[lane] = teaches[lane] / totals[lane];
    }
    result.logLikelihood += std::log(product);
    sum.add(group, near, inverses, sumOfLanes(scorer.squaredLengths() * Lanes::load(teaches.data())));
  }
}

void expectLoneRows(const Gtm& model, const Design& design, const Observations& table, StatisticsSum& sum,
                    Expectation& result) {
  RowScorer scorer(model, design);
  RowPosterior posterior(design.live().size());
  for (Index i = 0; i < table.loneCount(); ++i) {
    const LoneRow row = table.lone(i);
    if (row.coverage.features == 0) continue;
    const double logDensity = scorer.score(row, cutoffFor(model), posterior) + table.logOffset(row.index);
    if (countRow(logDensity, leastLogDensity(model, row.coverage), result)) sum.add(scorer, posterior);
  }
}

}  // namespace

Expectation expect(const Gtm& model, const Design& design, const Observations& table,
                   std::vector<int>& nearest) {
  Expectation result;
  StatisticsSum sum(design, workingDimensions(model));
  if (table.groups().count() > 0) expectWholeRows(model, design, table, nearest, sum, result);
  if (table.loneCount() > 0) expectLoneRows(model, design, table, sum, result);
  result.statistics = sum.total();
  return result;
}

}  // namespace initlab
