// R_k = e^(s_k) / Σ e^(s_j) for scores s. Netlab's gtmpost and gtmprob exponentiate first, and underflow;
// here the best score is taken out beforehand.

#include "core/gtm/em/expectation.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/gtm/em/scorer.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

// Outliers are rare, and 3% of them would triple the noise variance. A table with a larger share of them is
// foreign to the map, which has it all to learn. Raising this ignores larger groups of new rows.
constexpr double kMostOutlierShare = 0.15;

double outlierThreshold(const Calibration* calibration, const Coverage& coverage) {
  return calibration ? calibration->outlierThreshold(coverage) : -std::numeric_limits<double>::infinity();
}

// Adds a row to the likelihood, and says whether it is an inlier. Fitting the inliers alone raises the sum of
// max(log-density, threshold), so training still climbs.
bool countRow(double logDensity, double threshold, Expectation& result) {
  result.logLikelihood += std::max(logDensity, threshold);
  ++result.rows;
  result.outliers += logDensity < threshold ? 1 : 0;
  return logDensity >= threshold;
}

// `terms` holds the exponentials of the group's relative scores. Gives what each row's terms must be
// multiplied by to be its responsibilities, or 0 for an outlier or a spare lane.
PerLane countGroup(const RowGroup& group, const GroupScores& terms, double threshold, Expectation& result) {
  const PerLane totals = laneSums(terms.relative, terms.count);
  PerLane normalizers{};
  // A total is at least 1, so most rows are seen to be inliers without its logarithm. Those share one.
  double product = 1;
  for (Index lane = 0; lane < group.size; ++lane) {
    double logDensity = terms.logBestTerms[lane];
    if (logDensity >= threshold) {
      product *= totals[lane];
    } else {
      logDensity += std::log(totals[lane]);
    }
    if (countRow(logDensity, threshold, result)) normalizers[lane] = 1 / totals[lane];
  }
  result.logLikelihood += std::log(product);
  return normalizers;
}

Expectation expectWith(const Calibration* calibration, const Gtm& model, const Design& design,
                       const Observations& table) {
  const double cutoff = model.mixture.cutoff;
  const double groupThreshold = outlierThreshold(calibration, table.fullCoverage());
  Expectation result;
  StatisticsSum sum(design, model.space.dimensions());
  const auto addGroup = [&](const RowGroup& group, GroupScores& scores) {
    simd::exponentiate(scores.relative.data(), scores.count * kLanes, -cutoff);
    sum.addGroup(group, scores, countGroup(group, scores, groupThreshold, result));
  };
  const auto addSingleRow = [&](const ScoredRow& row) {
    if (row.coverage.features == 0) return;
    if (countRow(row.logDensity, outlierThreshold(calibration, row.coverage), result))
      sum.addSingleRow(*row.rowScorer, row.posterior);
  };
  Scorer(model, design).score(table, cutoff, addGroup, addSingleRow);
  result.statistics = sum.total();
  return result;
}

}  // namespace

Expectation expect(const Gtm& model, const Design& design, const Observations& table) {
  if (model.calibration) {
    Expectation result = expectWith(&*model.calibration, model, design, table);
    if (result.outliers <= std::ceil(kMostOutlierShare * result.rows)) return result;
  }
  Expectation result = expectWith(nullptr, model, design, table);
  result.isForeign = model.calibration.has_value();
  return result;
}

}  // namespace initlab
