#include "core/table/encoder.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/size_limits.h"
#include "core/table/cells.h"

namespace initlab {
namespace {

// Scales each row's numbers to length 1. A gap counts as a cell of the row's typical size. A row of zeros has
// no direction, and is left as it is.
void normalizeRows(Matrix& x, const Encoder& encoder) {
  std::vector<Index> numeric;
  for (Index j = 0; j < x.cols(); ++j) {
    if (holdsNumbers(encoder.levels, j)) numeric.push_back(j);
  }
  for (Index i = 0; i < x.rows(); ++i) {
    double* row = rowData(x, i);
    double largest = 0;
    for (const Index j : numeric) largest = std::max(largest, std::abs(row[j]));
    if (largest == 0) continue;
    // In units of the largest cell, so that the squares cannot vanish.
    double squares = 0;
    double known = 0;
    for (const Index j : numeric) {
      if (std::isnan(row[j])) continue;
      row[j] /= largest;
      squares += row[j] * row[j];
      ++known;
    }
    const double inverseLength = std::sqrt(known / static_cast<double>(numeric.size()) / squares);
    for (const Index j : numeric) row[j] *= inverseLength;
  }
}

bool hasIndicators(const std::vector<Levels>& levels) {
  return std::ranges::any_of(levels, [](const Levels& own) { return own.indicators() > 0; });
}

Matrix withIndicators(const Matrix& x, const std::vector<Levels>& levels) {
  const std::vector<Index> starts = featureStarts(levels, x.cols());
  checkCells("the table, with a column for each level,", x.rows(), starts.back());
  Matrix features(x.rows(), starts.back());
  for (Index i = 0; i < x.rows(); ++i) {
    for (Index j = 0; j < x.cols(); ++j) {
      double* to = rowData(features, i) + starts[j];
      const double value = x(i, j);
      const Index width = starts[j + 1] - starts[j];
      if (holdsNumbers(levels, j) || std::isnan(value)) {
        std::fill_n(to, width, value);
      } else {
        // The pooled levels come last, and all set the last indicator.
        std::fill_n(to, width, 0.0);
        to[std::min(static_cast<Index>(value), width - 1)] = 1;
      }
    }
  }
  return features;
}

// A feature that was constant in the fitted table gets that value in every row, so it can have no effect.
void holdConstants(Matrix& features, const Encoder& encoder) {
  std::vector<Index> constant;
  for (Index j = 0; j < features.cols(); ++j) {
    if (encoder.isHeldConstant(j)) constant.push_back(j);
  }
  for (Index i = 0; i < features.rows() && !constant.empty(); ++i) {
    double* row = rowData(features, i);
    for (const Index j : constant) row[j] = std::isnan(row[j]) ? kGap : encoder.withinRange(j, row[j]);
  }
}

}  // namespace

std::vector<Index> featureStarts(const std::vector<Levels>& levels, Index columns) {
  std::vector<Index> starts(columns + 1);
  for (Index j = 0; j < columns; ++j)
    starts[j + 1] = starts[j] + (levels.empty() ? 1 : std::max<Index>(levels[j].indicators(), 1));
  return starts;
}

void clearCodes(Matrix& x, const std::vector<GapCode>& codes) {
  for (const GapCode& code : codes) {
    for (Index i = 0; i < x.rows(); ++i) {
      for (const Index column : code.columns) {
        if (x(i, column) == code.value) x(i, column) = kGap;
      }
    }
  }
}

bool Encoder::onlyScales() const {
  return metric != Metric::kCosine && !hasIndicators(levels) && gapCodes.empty() && fences.empty();
}

Matrix Encoder::expand(Matrix x) const {
  clearCodes(x, gapCodes);
  if (metric == Metric::kCosine) normalizeRows(x, *this);
  if (hasIndicators(levels)) return withIndicators(x, levels);
  return x;
}

Matrix Encoder::transform(Matrix x) const {
  x = expand(std::move(x));
  holdConstants(x, *this);
  for (Index i = 0; i < x.rows() && !fences.empty(); ++i) {
    for (const Fence& fence : fences) x(i, fence.feature) = fence.transform.compress(x(i, fence.feature));
  }
  return x;
}

Matrix Encoder::encode(Matrix x) const {
  x = transform(std::move(x));
  scaling.apply(x);
  return x;
}

void Encoder::decode(Matrix& rows) const {
  scaling.undo(rows);
  for (Index i = 0; i < rows.rows() && !fences.empty(); ++i) {
    for (const Fence& fence : fences)
      rows(i, fence.feature) = fence.transform.release(rows(i, fence.feature));
  }
  holdConstants(rows, *this);
}

double Encoder::withinRange(Index feature, double value) const {
  return ranges ? std::clamp(value, ranges->lowest[feature], ranges->highest[feature]) : value;
}

Row Encoder::slopes(const Row& encoded) const {
  Row result = scaling.scale;
  for (const Fence& fence : fences) {
    const Index j = fence.feature;
    result[j] *= fence.transform.slope(encoded[j] * scaling.scale[j] + scaling.mean[j]);
  }
  return result;
}

Row Encoder::logJacobians(const Matrix& encoded) const {
  Row result = Row::Zero(encoded.rows());
  if (!standardize && fences.empty()) return result;
  const Row logScale = scaling.scale.unaryExpr([](double scale) { return std::log(scale); });
  for (Index i = 0; i < encoded.rows(); ++i) {
    const double* row = rowData(encoded, i);
    double sum = 0;
    for (Index j = 0; j < encoded.cols(); ++j) sum += std::isnan(row[j]) ? 0 : logScale[j];
    for (const Fence& fence : fences) {
      const Index j = fence.feature;
      sum += fence.transform.logSlope(row[j] * scaling.scale[j] + scaling.mean[j]);
    }
    result[i] = -sum;
  }
  return result;
}

void fillGaps(Matrix& rows, const Row& centre) {
  for (Index i = 0; i < rows.rows(); ++i) {
    double* row = rowData(rows, i);
    for (Index j = 0; j < rows.cols(); ++j) row[j] = std::isnan(row[j]) ? centre[j] : row[j];
  }
}

}  // namespace initlab
