#include "core/predictor/inputs.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/errors.h"
#include "core/size_limits.h"

namespace initlab {
namespace {

// Every feature has a weight in the last layer, whose solve takes cubic time.
constexpr Index kMaxPredictorFeatures = 2'048;

}  // namespace

Matrix PredictorInputs::rowsOf(Matrix x) const {
  x = encoder.encode(std::move(x));
  Matrix rows(x.rows(), x.cols() + std::ssize(flagged));
  for (Index i = 0; i < x.rows(); ++i) {
    const double* from = rowData(x, i);
    double* to = rowData(rows, i);
    for (Index j = 0; j < x.cols(); ++j)
      *to++ = std::isnan(from[j]) ? 0 : std::min(std::max(from[j], bounds.lowest[j]), bounds.highest[j]);
    for (const Index j : flagged) *to++ = std::isnan(from[j]) ? 1 : 0;
  }
  return rows;
}

Indices PredictorInputs::owners(const EncoderOptions& options, Index columns) const {
  const std::vector<Index> starts = featureStarts(encoder.levels, columns);
  Indices result(starts.back() + std::ssize(flagged));
  int owner = -1;
  for (Index j = 0; j < columns; ++j) {
    if (j == 0 || options.vectorOf(j) == 0 || options.vectorOf(j) != options.vectorOf(j - 1)) ++owner;
    std::fill(result.data() + starts[j], result.data() + starts[j + 1], owner);
  }
  for (Index at = 0; at < std::ssize(flagged); ++at) result[starts.back() + at] = result[flagged[at]];
  return result;
}

PredictorInputs fitInputs(const Matrix& x, const EncoderOptions& options, Notices& notices) {
  const std::vector<Index> starts = featureStarts(options.levels, x.cols());
  if (starts.back() > kMaxPredictorFeatures) {
    failTable(ErrorCode::kTooLarge, "has ", static_cast<Count>(starts.back()),
              " features, with one for each level; a predictor's limit is 2,048");
  }
  checkCells("the table, with a column for each level,", x.rows(), starts.back(), kMaxWorkingCells);
  FittedEncoder fitted = fitEncoder(x, options);
  notices = std::move(fitted.notices);
  PredictorInputs inputs;
  Encoder& encoder = inputs.encoder = std::move(fitted.encoder);
  // The priors, and single precision, need features of about 1 even if the user has asked for no scaling.
  double largest = 0;
  for (const double deviation : fitted.deviation) largest = std::max(largest, deviation);
  if (largest == 0) failTable(ErrorCode::kInvalidTable, "has no feature that varies");
  for (double& scale : encoder.scaling.scale) scale *= largest;

  ColumnSummary features = summarizeColumns(encoder.encode(x));
  for (Index j = 0; j < starts.back(); ++j) {
    const double margin = kRangeMargin * (features.highest[j] - features.lowest[j]);
    features.lowest[j] -= margin;
    features.highest[j] += margin;
  }
  inputs.bounds.lowest = features.lowest;
  inputs.bounds.highest = features.highest;
  for (Index j = 0; j < x.cols(); ++j) {
    if (features.known[starts[j]] < static_cast<double>(x.rows())) inputs.flagged.push_back(starts[j]);
  }
  return inputs;
}

}  // namespace initlab
