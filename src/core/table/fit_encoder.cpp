#include "core/table/fit_encoder.h"

#include <algorithm>
#include <cmath>

#include "core/errors.h"
#include "core/table/units.h"
#include "core/table/wild_values.h"

namespace initlab {
namespace {

// The middle nine tenths of a normal column span this many deviations.
constexpr double kDeviationsInBulk = 3.29;
// Two rows of different levels are as far apart as a typical two are in a standardised column. Past this
// many levels nearly all rows differ, and the distance shrinks, or it would hide the numbers.
constexpr double kLevelsAtFullWeight = 4;
// When it is set in half of the rows.
constexpr double kDeviationOfFlag = 0.5;

// What 'auto' divides a column of numbers by.
double ownDivisor(const ColumnSummary& summary, Index feature, const Bulk& bulk, bool isFenced) {
  const double deviation = summary.deviation[feature];
  if (deviation == 0) return 1;
  // A flag's deviation would blow up its rare values.
  if (bulk.width() == 0) return summary.highest[feature] - summary.lowest[feature];
  if (bulk.isSparse || bulk.isTwoValued) return bulk.width();
  // Even drawn in, wild values would swell a deviation.
  return isFenced ? bulk.width() / kDeviationsInBulk : deviation;
}

// For columns that share a unit: they keep their proportions, and take the size of the categories beside
// them. A category may also come as a block of 0/1 columns, which would drown numbers that vary by less.
void scaleBesideCategories(const ColumnSummary& summary, const Units& units, const std::vector<Index>& starts,
                           FittedEncoder& fitted) {
  Encoder& encoder = fitted.encoder;
  std::vector<Index> numbers;
  double largest = 0;
  double flags = 0;
  for (Index j = 0; j < std::ssize(units.bulks); ++j) {
    if (!holdsNumbers(encoder.levels, j)) continue;
    if (units.bulks[j].isFlag()) {
      ++flags;
    } else {
      numbers.push_back(starts[j]);
      largest = std::max(largest, summary.deviation[starts[j]]);
    }
  }
  const bool isDrowned = flags > kLevelsAtFullWeight &&
                         4 * flags >= static_cast<double>(units.bulks.size()) && largest > 0 &&
                         largest < kDeviationOfFlag;
  if (encoder.levels.empty() && !isDrowned) return;
  encoder.standardize = true;
  for (const Index feature : numbers) encoder.scaling.scale[feature] = largest > 0 ? largest : 1;
  fitted.notices.add("standardised", "The table was scaled so that its categories weigh like its numbers.");
}

void scaleEachColumn(const ColumnSummary& summary, const Units& units, Index dwarfed,
                     const std::vector<Index>& starts, const ColumnNames& names, FittedEncoder& fitted) {
  Encoder& encoder = fitted.encoder;
  Row& scale = encoder.scaling.scale;
  encoder.standardize = true;
  std::vector<bool> isFenced(scale.size());
  for (const Fence& fence : encoder.fences) isFenced[fence.feature] = true;
  for (size_t j = 0; j < units.bulks.size(); ++j)
    scale[starts[j]] = ownDivisor(summary, starts[j], units.bulks[j], isFenced[starts[j]]);
  fitted.notices.add(
      "standardised",
      join("The columns were standardised, because column ", columnName(units.widest, names),
           " has over ten times the spread of column ", columnName(dwarfed, names), " and would drown it."));
}

void weighCategories(Encoder& encoder, const std::vector<Index>& starts) {
  for (size_t j = 0; j < encoder.levels.size(); ++j) {
    const Index levels = encoder.levels[j].length;
    const double divisor = std::sqrt(std::max(1.0, static_cast<double>(levels) / kLevelsAtFullWeight));
    std::fill_n(&encoder.scaling.scale[starts[j]], levels, divisor);
  }
}

void noteColumns(const Row& gapCounts, const Row& deviation, const std::vector<Index>& starts,
                 const ColumnNames& names, Notices& notices) {
  std::vector<Index> constant;
  std::vector<Index> holed;
  for (Index j = 0; j < gapCounts.size(); ++j) {
    if (deviation[starts[j]] == 0) constant.push_back(j);
    if (gapCounts[j] > 0) holed.push_back(j);
  }
  noteConstantColumns(constant, names, notices);
  if (const auto gaps = static_cast<Count>(gapCounts.sum()); gaps > 0) {
    notices.add("gaps",
                join("The table has ", gaps, gaps == 1 ? " gap" : " gaps", ", in ",
                     listed("column", holed, names), "."),
                detailsOf(holed, names));
  }
}

}  // namespace

FittedEncoder fitEncoder(const Matrix& x, const EncoderOptions& options) {
  FittedEncoder fitted;
  Encoder& encoder = fitted.encoder;
  encoder.levels = options.levels;
  if (options.metric == Metric::kCosine) encoder.metric = options.metric;
  const std::vector<Index> starts = featureStarts(encoder.levels, x.cols());
  const ColumnSummary extent = summarizeColumns(x);

  // Rows of length 1 share a unit, and can hold nothing wild.
  std::optional<Units> units;
  if (!options.standardize && !encoder.metric) {
    units = judgeUnits(x, encoder.levels);
    findWildValues(x, extent, *units, options.columns, encoder, fitted.notices);
  }
  const ColumnSummary summary = encoder.onlyScales() ? extent : summarizeFeatures(x, encoder);
  encoder.standardize = options.standardize.value_or(false);
  encoder.scaling = Scaling(summary, encoder.standardize);
  if (units && units->dwarfed) {
    scaleEachColumn(summary, *units, *units->dwarfed, starts, options.columns, fitted);
  } else if (units) {
    scaleBesideCategories(summary, *units, starts, fitted);
  }
  if (encoder.standardize) weighCategories(encoder, starts);

  fitted.deviation = summary.deviation.cwiseQuotient(encoder.scaling.scale);
  fitted.hasGaps = summary.known.minCoeff() < static_cast<double>(x.rows());
  noteColumns(static_cast<double>(x.rows()) - extent.known.array(), fitted.deviation, starts, options.columns,
              fitted.notices);
  return fitted;
}

}  // namespace initlab
