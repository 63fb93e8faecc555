#include "core/table/infer/column_profile.h"

#include <algorithm>
#include <cmath>

#include "core/table/infer/missing_codes.h"

namespace initlab {
namespace {

// One column's entries of a summary.
struct Moments {
  double lowest;
  double highest;
  double deviation;
  bool isHeavyTailed;
};

Moments momentsAt(const ColumnSummary& summary, Index j) {
  return {summary.lowest[j], summary.highest[j], summary.deviation[j], hasHeavyTails(summary, j)};
}

// Nearly always a third value comes within a few rows.
bool hasTwoValues(const Matrix& x, Index column, const Moments& moments, const std::vector<double>& missing) {
  for (Index i = 0; i < x.rows(); ++i) {
    const double value = x(i, column);
    if (value > moments.lowest && value < moments.highest && std::ranges::count(missing, value) == 0)
      return false;
  }
  return moments.deviation > 0;
}

}  // namespace

ColumnProfile profileColumn(const Matrix& x, Index column, const ColumnSummary& summary,
                            const EncoderOptions& options) {
  const ColumnOverrides overrides = options.overridesOf(column);
  // The entries of a vector are all read alike, so no rule looks at one alone.
  const bool guesses = options.isAutomatic() && options.vectorOf(column) == 0;
  Moments moments = momentsAt(summary, column);
  const bool mayHaveCode = moments.lowest < 0 && summary.atLowest[column] > 1;
  const bool needsValues = (guesses && (mayHaveCode || moments.isHeavyTailed)) || overrides.missing ||
                           overrides.transformKind == TransformKind::kLog;
  std::vector<double> values = needsValues ? sortedColumn(x, column, moments.lowest) : std::vector<double>();

  ColumnProfile profile;
  if (overrides.missing) {
    profile.missing = *overrides.missing;
  } else if (guesses) {
    profile.missing = findMissingCodes(values);
  }
  for (const double code : profile.missing)
    profile.missingCells += static_cast<Count>(std::erase(values, code));
  if (profile.missingCells > 0) moments = momentsAt(summarizeColumn(values), 0);

  const bool varies = moments.deviation > 0;
  const bool isTwoValued = hasTwoValues(x, column, moments, profile.missing);
  const bool judgesTails = guesses && moments.isHeavyTailed && !isTwoValued;
  if (overrides.transform) {
    profile.tails.transform = overrides.transform;
  } else if (overrides.transformKind == TransformKind::kLog && varies) {
    profile.tails.transform = logarithmFor(values);
  } else if (judgesTails && !overrides.transformKind) {
    profile.tails = judgeTails(values);
  }
  if (judgesTails && !overrides.missing && mayEndInCode(values)) profile.possibleCode = values.back();
  profile.spread = {varies ? moments.highest - moments.lowest : 0, moments.deviation, isTwoValued,
                    profile.tails.transform.has_value()};
  return profile;
}

}  // namespace initlab
