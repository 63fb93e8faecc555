#include "core/analysis/regression.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/math/moments.h"
#include "core/math/nearest.h"
#include "core/math/product.h"
#include "core/math/rows.h"
#include "core/table/cells.h"

namespace initlab {
namespace {

// A wider table gets no regression, as its covariance would outweigh the rest of the model. Raising this
// fills more tables well, in time that is cubic in their width.
constexpr Index kMostRegressedFeatures = 400;
// The limit for features of one scale, as in pictures and embeddings, whose reduction does the same job in
// far less room.
constexpr Index kMostRegressedPixels = 128;
// More rows change the error of a fill by under 1%.
constexpr Index kMostRegressedRows = 5'000;

// The neighbour of rank r, from 0, weighs 1 / (r + kRankOffset). Raising either smooths the local mean.
constexpr Index kNeighboursAveraged = 32;
constexpr double kRankOffset = 3;
// This many hidden cells give the locality to about a tenth.
constexpr Index kLocalityTrials = 1'000;

// Hides one known cell in each trial, and fills it about the table's mean and about that of the row's
// neighbours. The locality is the least-squares weight of the difference between the two, from 0 to 1.
double fitLocality(const Matrix& centred, const Matrix& covariance, const std::vector<Index>& starts) {
  if (centred.rows() < 2) return 0;
  const Index features = centred.cols();
  const Index columns = std::ssize(starts) - 1;
  const Row origin = Row::Zero(features);
  GaussianConditional conditional(covariance);
  Matrix points = centred;
  for (Index i = 0; i < points.rows(); ++i) conditional.fill(rowData(points, i), origin);

  // The rows are in a random order already. Those of a short table each hide several columns in turn.
  Indices own(std::min(kLocalityTrials, centred.rows() * columns));
  for (Index trial = 0; trial < own.size(); ++trial) own[trial] = static_cast<int>(trial % centred.rows());
  Matrix trials = pickRows(centred, listOf(own));
  for (Index trial = 0; trial < own.size(); ++trial) {
    const Index column = (own[trial] + trial / centred.rows()) % columns;
    trials.row(trial).segment(starts[column], starts[column + 1] - starts[column]).setConstant(kGap);
  }

  const Matrix means = neighbourMeans(points, trials, own);
  Matrix local = trials;
  double agreement = 0;
  double squares = 0;
  for (Index trial = 0; trial < own.size(); ++trial) {
    conditional.fill(rowData(local, trial), means.row(trial));
    conditional.fill(rowData(trials, trial), origin);
    for (const int j : conditional.gaps()) {
      const double error = centred(own[trial], j) - trials(trial, j);
      if (std::isnan(error)) continue;
      const double change = local(trial, j) - trials(trial, j);
      agreement += change * error;
      squares += change * change;
    }
  }
  return squares > 0 ? std::clamp(agreement / squares, 0.0, 1.0) : 0;
}

// Gives the means of equal parts of a feature's sorted values. With no values, every bin is `fallback`.
Row quantileBins(const Matrix& features, Index feature, double fallback) {
  std::vector<double> values;
  for (const double value : features.col(feature)) {
    if (!std::isnan(value)) values.push_back(value);
  }
  if (values.empty()) values.push_back(fallback);
  std::ranges::sort(values);
  // Each value is cut into as many pieces as there are bins, and each bin takes an equal run of pieces.
  const Index count = std::ssize(values);
  Row bins = Row::Zero(kQuantileBins);
  for (Index piece = 0; piece < count * kQuantileBins; ++piece)
    bins.data()[piece / count] += values[piece / kQuantileBins] / static_cast<double>(count);
  return bins;
}

// Gives the bins of each transformed feature in turn.
Row binsOfTransformed(const Encoder& encoder, const Matrix& x) {
  const Matrix features = encoder.expand(x);
  Row bins(std::ssize(encoder.fences) * kQuantileBins);
  for (Index f = 0; f < std::ssize(encoder.fences); ++f) {
    const auto& [feature, transform] = encoder.fences[f];
    const double centre = transform.release(encoder.scaling.mean[feature]);
    bins.segment(f * kQuantileBins, kQuantileBins) = quantileBins(features, feature, centre);
  }
  return bins;
}

// Gives the number of cells in the first rows of a lower triangle.
Index triangleCells(Index rows) { return rows * (rows + 1) / 2; }

Row packLowerTriangle(const Matrix& square) {
  Row packed(triangleCells(square.rows()));
  for (Index j = 0; j < square.rows(); ++j)
    packed.segment(triangleCells(j), j + 1) = square.row(j).head(j + 1);
  return packed;
}

}  // namespace

std::optional<Regression> fitRegression(const Encoder& encoder, const Matrix& x,
                                        const std::optional<Regression>& last) {
  const Index features = encoder.features();
  const Row& scale = encoder.scaling.scale;
  const bool hasOneScale = std::ranges::all_of(scale, [&](double divisor) { return divisor == scale[0]; });
  if (features > (hasOneScale ? kMostRegressedPixels : kMostRegressedFeatures)) return std::nullopt;
  const Matrix sample = pickRows(x, listOf(fixedSample(allRows(x.rows()), kMostRegressedRows)));
  Matrix centred = encoder.encode(sample);
  const ColumnSummary summary = summarizeColumns(centred);
  if (last && last->rows == sample.rows() && last->mean == summary.mean) return last;
  Scaling(summary, false).apply(centred);
  const Matrix covariance = fitCovariance(centred, summary.deviation);
  const double locality = fitLocality(centred, covariance, featureStarts(encoder.levels, x.cols()));
  return Regression{sample.rows(), summary.mean, packLowerTriangle(covariance),
                    binsOfTransformed(encoder, sample), locality};
}

Matrix neighbourMeans(const Matrix& points, const Matrix& rows, const Indices& own) {
  const Index count = std::min(kNeighboursAveraged, points.rows() - (own.size() > 0 ? 1 : 0));
  const Nearest nearest = findNearest(rows, points, count, own);
  Row weights(count);
  for (Index rank = 0; rank < count; ++rank) weights[rank] = 1 / (static_cast<double>(rank) + kRankOffset);
  weights /= weights.sum();
  Matrix means(rows.rows(), rows.cols());
  for (Index i = 0; i < rows.rows(); ++i)
    means.row(i) = multiply(weights, pickRows(points, listOf(nearest.targets).subspan(i * count, count)));
  return means;
}

Matrix covarianceOf(const Regression& regression) {
  Matrix covariance = Matrix::Zero(regression.mean.size(), regression.mean.size());
  for (Index j = 0; j < covariance.rows(); ++j)
    covariance.row(j).head(j + 1) = regression.covariance.segment(triangleCells(j), j + 1);
  return covariance;
}

}  // namespace initlab
