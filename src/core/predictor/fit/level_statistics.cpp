#include "core/predictor/fit/level_statistics.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace initlab {
namespace {

// The rows that have a pooled level in one column.
struct PooledRows {
  std::vector<int> rows;
  // Each one's place among the pooled levels.
  std::vector<Index> places;
  // The number of these rows that have each pooled level.
  Row counts;
};

PooledRows findPooledRows(const Matrix& x, Index column, const Levels& levels, const std::vector<int>& rows) {
  PooledRows pooled{{}, {}, Row::Zero(levels.pooled)};
  for (const int row : rows) {
    const double place = x(row, column) - static_cast<double>(levels.length - levels.pooled);
    if (std::isnan(place) || place < 0) continue;
    pooled.rows.push_back(row);
    pooled.places.push_back(static_cast<Index>(place));
    ++pooled.counts[pooled.places.back()];
  }
  return pooled;
}

// The best linear unbiased predictor of random effects, with the variances of a one-way analysis of variance.
// A level's effect is the sum of its residuals over its count + within / between.
Matrix shrunkenMeans(const PooledRows& pooled, const Matrix& residuals) {
  Matrix sums = Matrix::Zero(pooled.counts.size(), residuals.cols());
  double totalSquares = 0;
  for (size_t at = 0; at < pooled.rows.size(); ++at) {
    sums.row(pooled.places[at]) += residuals.row(pooled.rows[at]);
    totalSquares += residuals.row(pooled.rows[at]).squaredNorm();
  }
  double squaresOfMeans = 0;
  double seenLevels = 0;
  for (Index level = 0; level < sums.rows(); ++level) {
    if (pooled.counts[level] == 0) continue;
    squaresOfMeans += sums.row(level).squaredNorm() / pooled.counts[level];
    ++seenLevels;
  }
  const double rows = pooled.counts.sum();
  const double within = (totalSquares - squaresOfMeans) / (rows - seenLevels);
  const double between = (squaresOfMeans - seenLevels * within) / rows;
  if (!(rows > seenLevels && between > 0)) return Matrix::Zero(sums.rows(), sums.cols());
  for (Index level = 0; level < sums.rows(); ++level) {
    if (pooled.counts[level] > 0) sums.row(level) /= pooled.counts[level] + within / between;
  }
  return sums;
}

// Each column in turn is fitted to what the earlier ones leave of the listed rows' residuals.
std::vector<LevelStatistics> fitStatistics(const Matrix& x, const std::vector<Levels>& levels,
                                           Matrix residuals, const std::vector<int>& rows) {
  // A count is scaled to what all the rows would give.
  const double perRow = static_cast<double>(x.rows()) / static_cast<double>(std::max<size_t>(rows.size(), 1));
  std::vector<LevelStatistics> statistics;
  for (Index j = 0; j < x.cols(); ++j) {
    if (levels[j].pooled == 0) continue;
    const PooledRows pooled = findPooledRows(x, j, levels[j], rows);
    const Matrix effects = shrunkenMeans(pooled, residuals);
    for (size_t at = 0; at < pooled.rows.size(); ++at)
      residuals.row(pooled.rows[at]) -= effects.row(pooled.places[at]);
    Matrix values(effects.rows(), effects.cols() + 1);
    values.leftCols(effects.cols()) = effects;
    values.col(effects.cols()) = (perRow * pooled.counts.transpose()).array().log1p();
    // Single precision halves a saved model.
    statistics.push_back({j, values.cast<float>().cast<double>()});
  }
  return statistics;
}

}  // namespace

LevelEncoding encodeLevels(const Matrix& x, const std::vector<Levels>& levels, const Matrix& residuals,
                           const std::vector<int>& folds) {
  const double deviation = std::sqrt(residuals.squaredNorm() / static_cast<double>(residuals.rows()));
  const Matrix standardized = residuals / (deviation > 0 ? deviation : 1);
  const auto statisticsWithout = [&](std::optional<int> fold) {
    std::vector<int> rows;
    for (int i = 0; i < x.rows(); ++i) {
      if (folds[i] != fold) rows.push_back(i);
    }
    return fitStatistics(x, levels, standardized, rows);
  };
  LevelEncoding encoding{statisticsWithout(std::nullopt), {}};
  const Index width = residuals.cols() + 1;
  encoding.outOfFold.resize(x.rows(), std::ssize(encoding.statistics) * width);
  for (int fold = std::ranges::max(folds); fold >= 0; --fold) {
    Index first = 0;
    for (const auto& [column, values] : statisticsWithout(fold)) {
      for (Index i = 0; i < x.rows(); ++i) {
        if (folds[i] == fold)
          writeLevelStatistics(values, levels[column], x(i, column), rowData(encoding.outOfFold, i) + first);
      }
      first += width;
    }
  }
  return encoding;
}

}  // namespace initlab
