#include "core/table/infer/infer_schema.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/table/infer/column_profile.h"
#include "core/table/infer/explain.h"
#include "core/table/infer/units.h"

namespace initlab {
namespace {

// Rows are read in order, and only until every column has shown a fraction.
void markWholeColumns(const Matrix& x, const EncoderOptions& options, Schema& schema) {
  std::vector<Index> candidates;
  for (Index j = 0; j < x.cols(); ++j) {
    if (holdsNumbers(options.levels, j)) candidates.push_back(j);
  }
  for (Index i = 0; i < x.rows() && !candidates.empty(); ++i) {
    const double* row = rowData(x, i);
    std::erase_if(candidates, [&](Index j) {
      return row[j] > std::floor(row[j]) && std::ranges::count(schema[j].missing, row[j]) == 0;
    });
  }
  for (const Index j : candidates) schema[j].whole = true;
}

// The statistics of the columns that are neither categories nor entries of vectors.
std::vector<ColumnStatistics> plainColumns(const std::vector<ColumnProfile>& profiles,
                                           const EncoderOptions& options) {
  std::vector<ColumnStatistics> columns;
  for (Index j = 0; j < std::ssize(profiles); ++j) {
    if (options.vectorOf(j) == 0 && holdsNumbers(options.levels, j))
      columns.push_back(profiles[j].statistics);
  }
  return columns;
}

std::vector<Scale> inferScales(const Matrix& x, const std::vector<ColumnProfile>& profiles,
                               const EncoderOptions& options) {
  std::vector<Scale> scales(profiles.size(), Scale::kOwn);
  if (!options.isAutomatic()) {
    if (!options.standardize.value_or(false)) std::ranges::fill(scales, Scale::kNone);
    return scales;
  }
  for (Index j = 0; j < std::ssize(profiles); ++j) {
    if (options.vectorOf(j) != 0) scales[j] = Scale::kShared;
  }
  const std::vector<ColumnStatistics> columns = plainColumns(profiles, options);
  const std::vector<Scale> chosen = chooseScales(x, columns);
  for (size_t at = 0; at < columns.size(); ++at) scales[columns[at].column] = chosen[at];
  return scales;
}

}  // namespace

Schema inferSchema(const Matrix& x, const ColumnSummary& summary, const EncoderOptions& options,
                   Notices& notices) {
  std::vector<ColumnProfile> profiles(x.cols());
  for (Index j = 0; j < x.cols(); ++j) {
    if (holdsNumbers(options.levels, j)) profiles[j] = profileColumn(x, j, summary, options);
  }
  // The rule for scale needs to know which ranges are set by a long tail. In a drawing none is, so its tails
  // can wait until it is known which columns have a scale of their own.
  const bool tailsCanWait = looksDrawn(plainColumns(profiles, options));
  if (!tailsCanWait) {
    for (ColumnProfile& profile : profiles) guessTails(profile, x, summary, options);
  }
  const std::vector<Scale> scales = inferScales(x, profiles, options);

  Schema schema(x.cols());
  for (Index j = 0; j < x.cols(); ++j) {
    const ColumnOverrides overrides = options.overridesOf(j);
    ColumnSchema& column = schema[j];
    column.scale = overrides.scale.value_or(scales[j]);
    column.weight = overrides.weight.value_or(1);
    if (!holdsNumbers(options.levels, j)) continue;
    // A dim pixel may look skewed, but beside the columns that share its unit it needs no transform.
    if (scales[j] == Scale::kShared && !overrides.declaresTransform()) {
      profiles[j].tails = {};
      profiles[j].possibleCode.reset();
    } else if (tailsCanWait) {
      guessTails(profiles[j], x, summary, options);
    }
    column.missing = profiles[j].missing;
    column.transform = profiles[j].tails.transform;
    column.known = static_cast<Count>(summary.known[j]) - profiles[j].missingCells;
    column.distinct = profiles[j].distinct;
    column.reason = reasonFor(column, profiles[j], j, options);
  }
  markWholeColumns(x, options, schema);
  noteFindings(x, profiles, options.columns, notices);
  return schema;
}

}  // namespace initlab
