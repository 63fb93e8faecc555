#include "core/table/infer/column_profile.h"

#include <algorithm>
#include <cmath>

#include "core/table/infer/missing_codes.h"

namespace initlab {
namespace {

// A target with this many different values is a quantity, so no rule needs to count further.
constexpr double kManyValues = 11;

// One column's entries of a summary.
struct Moments {
  double lowest;
  double highest;
  double mean;
  double deviation;
  double shareAtLowest;
  bool isHeavyTailed;
};

Moments momentsAt(const ColumnSummary& summary, Index j) {
  return {summary.lowest[j],
          summary.highest[j],
          summary.mean[j],
          summary.deviation[j],
          summary.atLowest[j] / std::max(summary.known[j], 1.0),
          hasHeavyTails(summary, j)};
}

Index countValues(SortedValues values) {
  Index count = 0;
  while (!values.empty() && static_cast<double>(count) < kManyValues) {
    values = valuesAbove(values, values.front());
    ++count;
  }
  return count;
}

// The same for a column that has not been sorted. Nearly always the count is settled within a few rows.
Index countValues(const Matrix& x, Index column, const Moments& moments) {
  const double mostIfWhole = moments.highest - moments.lowest + 1;
  const double enough = std::clamp(mostIfWhole, 3.0, kManyValues);
  std::vector<double> met{moments.lowest, moments.highest};
  for (Index i = 0; i < x.rows(); ++i) {
    const double value = x(i, column);
    // One comparison, as two would be mispredicted throughout a column of 0 and 1.
    const bool isBetween = std::min(value - moments.lowest, moments.highest - value) > 0;
    if (!isBetween || std::ranges::count(met, value) > 0) continue;
    met.push_back(value);
    if (static_cast<double>(met.size()) >= enough) break;
  }
  return std::ssize(met);
}

}  // namespace

ColumnProfile profileColumn(const Matrix& x, Index column, const ColumnSummary& summary,
                            const EncoderOptions& options) {
  const ColumnOverrides overrides = options.overridesOf(column);
  // The entries of a vector are all read alike, so no rule looks at one alone.
  const bool guesses = options.isAutomatic() && options.vectorOf(column) == 0;
  Moments moments = momentsAt(summary, column);
  const bool mayHaveCode = moments.lowest < 0 && summary.atLowest[column] > 1;
  const bool needsValues =
      (guesses && mayHaveCode) || overrides.missing || overrides.transformKind == TransformKind::kLog;
  std::vector<double> values = needsValues ? sortedColumn(x, column, moments.lowest) : std::vector<double>();

  ColumnProfile profile;
  if (overrides.missing) {
    profile.missing = *overrides.missing;
  } else if (guesses) {
    const LowValues low = findLowValues(values);
    profile.missing = low.codes;
    if (!low.possibleCodes.empty()) profile.possibleCode = low.possibleCodes.front();
  }
  for (const double code : profile.missing)
    profile.missingCells += static_cast<Count>(std::erase(values, code));
  if (profile.missingCells > 0) moments = momentsAt(summarizeColumn(values), 0);

  const bool varies = moments.deviation > 0;
  if (varies) profile.distinct = needsValues ? countValues(values) : countValues(x, column, moments);
  const bool isTwoValued = profile.distinct == 2;
  profile.hasTailsToJudge = guesses && moments.isHeavyTailed && !isTwoValued;
  if (overrides.transform) {
    profile.tails.transform = overrides.transform;
  } else if (overrides.transformKind == TransformKind::kLog && varies) {
    profile.tails.transform = logarithmFor(values);
  }
  profile.statistics = {.column = column,
                        .lowest = moments.lowest,
                        .range = varies ? moments.highest - moments.lowest : 0,
                        .mean = moments.mean,
                        .deviation = moments.deviation,
                        .shareAtLowest = moments.shareAtLowest,
                        .isTwoValued = isTwoValued,
                        .hasTransform = profile.tails.transform.has_value()};
  return profile;
}

void guessTails(ColumnProfile& profile, const Matrix& x, const ColumnSummary& summary,
                const EncoderOptions& options) {
  if (!profile.hasTailsToJudge) return;
  const Index column = profile.statistics.column;
  std::vector<double> values = sortedColumn(x, column, summary.lowest[column]);
  for (const double code : profile.missing) std::erase(values, code);

  const ColumnOverrides overrides = options.overridesOf(column);
  if (!overrides.declaresTransform()) profile.tails = judgeTails(values);
  profile.statistics.hasTransform = profile.tails.transform.has_value();
  if (!overrides.missing && mayEndInCode(values)) profile.possibleCode = values.back();
}

}  // namespace initlab
