#include "core/table/fit_encoder.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

#include "core/errors.h"
#include "core/size_limits.h"
#include "core/table/infer/infer_schema.h"

namespace initlab {
namespace {

// The features are summarised in blocks of this many rows, so that they are never held whole.
constexpr Index kRowsAtOnce = 256;
// Two rows of different levels are as far apart as a typical two are in a standardised column. Past this
// many levels nearly all rows differ, and the distance shrinks, or it would hide the numbers.
constexpr double kLevelsAtFullWeight = 4;
// No category is pooled until it has this many levels, so a pooled one counts as having at most as many.
constexpr double kMostEffectiveLevels = 100;
// Numbers need no scaling if they share a unit, their largest deviation is within this factor of 1,
constexpr double kNearlyOne = 4;
// and no mean is more than this many of those deviations from 0.
constexpr double kNearOrigin = 2;

void addGapCode(std::vector<GapCode>& codes, double value, Index column) {
  const auto known = std::ranges::find(codes, value, &GapCode::value);
  if (known == codes.end()) {
    codes.push_back({value, {column}});
  } else {
    known->columns.push_back(column);
  }
}

// Summarises the features that `stage` makes of x.
template <class Stage>
ColumnSummary summarizeFeatures(const Matrix& x, Index features, Stage stage) {
  return summarizeColumns(features, [&](const BlockReader& read) {
    for (Index start = 0; start < x.rows(); start += kRowsAtOnce)
      read(stage(x.middleRows(start, std::min(kRowsAtOnce, x.rows() - start))));
  });
}

bool needsNoScaling(const Schema& schema, const ColumnSummary& features, const EncoderOptions& options) {
  for (Index j = 0; j < std::ssize(schema); ++j) {
    if (schema[j].scale != Scale::kShared || options.vectorOf(j) != 0 || schema[j].weight != 1) return false;
  }
  const double deviation = features.deviation.maxCoeff();
  return deviation >= 1 / kNearlyOne && deviation <= kNearlyOne &&
         features.mean.lpNorm<Eigen::Infinity>() <= kNearOrigin * deviation;
}

// The number of levels, or for a pooled category the inverse Simpson index, as a few of its levels may hold
// nearly all the rows. `shares` has each level's share of the rows.
double effectiveLevels(const Levels& levels, const double* shares) {
  if (levels.pooled == 0) return static_cast<double>(levels.length);
  double agreement = 0;
  for (Index level = 0; level < levels.length - levels.pooled; ++level)
    agreement += shares[level] * shares[level];
  return 1 / std::max(agreement, 1 / kMostEffectiveLevels);
}

Row featureScales(const Schema& schema, const ColumnSummary& features, const std::vector<Index>& starts,
                  const EncoderOptions& options) {
  // The shared divisors: at 0 that of the plain columns, and then that of each vector, by its number.
  std::vector<double> shared(schema.size() + 1);
  for (Index j = 0; j < std::ssize(schema); ++j) {
    double& divisor = shared[options.vectorOf(j)];
    if (schema[j].scale == Scale::kShared) divisor = std::max(divisor, features.deviation[starts[j]]);
  }
  const auto divisorOf = [&](Index j) -> double {
    const Index first = starts[j];
    if (schema[j].scale == Scale::kNone) return 1;
    if (!holdsNumbers(options.levels, j)) {
      const double levels = effectiveLevels(options.levels[j], features.mean.data() + first);
      return std::sqrt(std::max(1.0, levels / kLevelsAtFullWeight));
    }
    if (schema[j].scale == Scale::kShared) return shared[options.vectorOf(j)];
    if (schema[j].scale == Scale::kOwn || features.deviation[first] == 0) return features.deviation[first];
    return (features.highest[first] - features.lowest[first]) / std::numbers::sqrt2;
  };
  Row scales(starts.back());
  for (Index j = 0; j < std::ssize(schema); ++j) {
    const double divisor = divisorOf(j);
    std::fill(scales.data() + starts[j], scales.data() + starts[j + 1],
              (divisor > 0 ? divisor : 1) / schema[j].weight);
  }
  return scales;
}

void noteColumns(const Matrix& x, const ColumnSummary& columns, const Row& deviation,
                 const std::vector<Index>& starts, const ColumnNames& names, Notices& notices) {
  std::vector<Index> constant;
  std::vector<Index> withGaps;
  Count gaps = 0;
  for (Index j = 0; j < x.cols(); ++j) {
    const Count ownGaps = x.rows() - static_cast<Count>(columns.known[j]);
    if (deviation[starts[j]] == 0) constant.push_back(j);
    if (ownGaps > 0) withGaps.push_back(j);
    gaps += ownGaps;
  }
  noteConstantColumns(constant, names, notices);
  if (gaps == 0) return;
  notices.add("gaps",
              join("The table has ", gaps, gaps == 1 ? " gap" : " gaps", ", in ",
                   listed("column", withGaps, names), "."),
              detailsOf(withGaps, names));
}

}  // namespace

FittedEncoder fitEncoder(const Matrix& x, const EncoderOptions& options) {
  const std::vector<Index> starts = featureStarts(options.levels, x.cols());
  checkCells("the table, with a column for each level,", x.rows(), starts.back());
  const ColumnSummary columns = options.summary ? *options.summary : summarizeColumns(x);

  FittedEncoder fitted;
  Encoder& encoder = fitted.encoder;
  encoder.schema = inferSchema(x, columns, options, fitted.notices);
  encoder.levels = options.levels;
  if (options.metric == Metric::kCosine) encoder.metric = options.metric;
  for (Index j = 0; j < x.cols(); ++j) {
    const ColumnSchema& column = encoder.schema[j];
    for (const double code : column.missing) addGapCode(encoder.gapCodes, code, j);
    if (column.transform) encoder.fences.push_back({starts[j], *column.transform});
  }

  const ColumnSummary expanded =
      encoder.onlyScales() ? columns : summarizeFeatures(x, starts.back(), [&](Matrix block) {
        return encoder.expand(std::move(block));
      });
  const ColumnSummary transformed =
      encoder.fences.empty() ? expanded : summarizeFeatures(x, starts.back(), [&](Matrix block) {
        return encoder.transform(std::move(block));
      });
  Ranges& ranges = encoder.ranges.emplace(expanded.lowest, expanded.highest);
  // Values that differ by rounding alone are one value.
  for (Index j = 0; j < starts.back(); ++j) {
    if (expanded.deviation[j] == 0) ranges.highest[j] = ranges.lowest[j];
  }
  encoder.scaling.mean = transformed.mean;
  encoder.standardize = !needsNoScaling(encoder.schema, transformed, options) &&
                        std::ranges::any_of(encoder.schema, [](const ColumnSchema& column) {
                          return column.scale != Scale::kNone || column.weight != 1;
                        });
  encoder.scaling.scale = encoder.standardize ? featureScales(encoder.schema, transformed, starts, options)
                                              : Row::Ones(starts.back());
  encoder.automatic = options.isAutomatic();
  if (encoder.standardize && encoder.automatic)
    fitted.notices.add("standardised",
                       "The columns were standardised, so that their units make no difference.");

  fitted.deviation = transformed.deviation.cwiseQuotient(encoder.scaling.scale);
  fitted.hasGaps = transformed.known.minCoeff() < static_cast<double>(x.rows());
  noteColumns(x, columns, fitted.deviation, starts, options.columns, fitted.notices);
  return fitted;
}

}  // namespace initlab
