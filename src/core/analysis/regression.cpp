// The covariance is fitted by EM over the gaps (Little and Rubin), and shrunk towards its diagonal.

#include "core/analysis/regression.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/similar.h"
#include "core/math/linear_algebra.h"
#include "core/math/moments.h"
#include "core/math/product.h"
#include "core/math/rows.h"
#include "core/math/simd.h"
#include "core/table/cells.h"

namespace initlab {
namespace {

// Pictures and embeddings have more features of one scale, and their reduction does the same job in far less
// room.
constexpr Index kMostRegressedPixels = 128;
constexpr Index kMostRegressedFeatures = 400;
// More rows, or more iterations, change the error of a fill by under 1%.
constexpr Index kMostRegressedRows = 5'000;
constexpr int kRegressionIterations = 5;
// The prior weighs as much as this many uncorrelated rows for each feature. It makes up for a short table,
// and for a category's indicators, which are collinear.
constexpr double kPriorRowsPerFeature = 0.5;

// The neighbour of rank r, from 0, weighs 1 / (r + kRankOffset).
constexpr Index kNeighboursAveraged = 32;
constexpr double kRankOffset = 3;
// This many hidden cells give the locality to about a tenth.
constexpr Index kLocalityTrials = 1'000;

// Reads the lower triangle.
Matrix inverseOf(const Matrix& positiveDefinite) {
  Matrix inverse = Matrix::Zero(positiveDefinite.rows(), positiveDefinite.rows());
  for (Index j = 0; j < inverse.rows(); ++j) inverse(j, j) = 1;
  solvePositiveDefinite(positiveDefinite, inverse);
  return inverse;
}

// Gives the expected sum of the rows' outer products, in its lower triangle.
Matrix expectedScatter(Matrix centred, const Matrix& covariance) {
  Matrix scatter = Matrix::Zero(centred.cols(), centred.cols());
  const Row origin = Row::Zero(centred.cols());
  GaussianConditional conditional(covariance);
  for (Index i = 0; i < centred.rows(); ++i) {
    conditional.fill(rowData(centred, i), origin);
    const std::vector<int>& gaps = conditional.gaps();
    for (Index a = 0; a < std::ssize(gaps); ++a) {
      for (Index b = 0; b <= a; ++b) scatter(gaps[a], gaps[b]) += conditional.gapCovariance()(a, b);
    }
  }
  addGram(scatter, centred);
  return scatter;
}

// Chance alone gives a squared correlation of 1 / rows. Each feature keeps only the share of its squared
// correlations that is beyond that, or a wide table's regressions would fit noise. A pair is scaled by the
// geometric mean of its two shares, which keeps the matrix positive definite.
void discountChance(Matrix& covariance, double chance) {
  const Index features = covariance.rows();
  Row keeps = Row::Zero(features);
  for (Index j = 0; j < features; ++j) {
    for (Index k = 0; k < j; ++k) {
      const double squared = covariance(j, k) / covariance(j, j) * covariance(j, k) / covariance(k, k);
      keeps[j] += squared;
      keeps[k] += squared;
    }
  }
  const double byChance = chance * static_cast<double>(features - 1);
  for (double& keep : keeps) keep = keep > byChance ? std::sqrt(1 - byChance / keep) : 0;
  for (Index j = 0; j < features; ++j) {
    for (Index k = 0; k < j; ++k) covariance(j, k) *= keeps[j] * keeps[k];
  }
}

Matrix fitCovariance(const Matrix& centred, const Row& deviation) {
  const Index features = centred.cols();
  Matrix prior = Matrix::Zero(features, features);
  for (Index j = 0; j < features; ++j) {
    // A constant feature is correlated with nothing, so any variance will do.
    const double variance = deviation[j] * deviation[j];
    prior(j, j) = std::isnormal(variance) ? variance : 1;
  }
  const double priorRows = kPriorRowsPerFeature * static_cast<double>(features);
  const double allRows = static_cast<double>(centred.rows()) + priorRows;
  Matrix covariance = prior;
  for (int left = hasGaps(centred) ? kRegressionIterations : 1; left > 0; --left) {
    const Matrix scatter = expectedScatter(centred, covariance);
    covariance.setZero();
    simd::addScaled(covariance.data(), 1 / allRows, scatter.data(), scatter.size());
    simd::addScaled(covariance.data(), priorRows / allRows, prior.data(), prior.size());
    // The prior has shrunk the correlations already, and those of chance with them.
    discountChance(covariance, static_cast<double>(centred.rows()) / (allRows * allRows));
  }
  return covariance;
}

// Hides one known cell in each trial, and fills it about the table's mean and about that of the row's
// neighbours. The locality is the least-squares weight of the difference between the two.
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
    std::fill(rowData(trials, trial) + starts[column], rowData(trials, trial) + starts[column + 1], kGap);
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
  return squares > 0 ? std::max(agreement / squares, 0.0) : 0;
}

// With no values, every bin is `fallback`.
void findQuantileBins(const Matrix& features, Index feature, double fallback, double* bins) {
  Row values(features.rows());
  Index known = 0;
  for (Index i = 0; i < features.rows(); ++i) {
    if (!std::isnan(features(i, feature))) values[known++] = features(i, feature);
  }
  if (known == 0) values[known++] = fallback;
  values.conservativeResize(known);
  sortAscending(values);
  // Each value is cut into as many pieces as there are bins, and each bin takes an equal run of pieces.
  for (Index piece = 0; piece < known * kQuantileBins; ++piece)
    bins[piece / known] += values.data()[piece / kQuantileBins] / static_cast<double>(known);
}

}  // namespace

GaussianConditional::GaussianConditional(const Matrix& covariance)
    : precision_(inverseOf(covariance)), deviations_(covariance.rows()) {}

// With the precision Λ, the gaps g have the covariance Λ_gg⁻¹, and deviate by −Λ_gg⁻¹ Λ_gk times the known k.
void GaussianConditional::fill(double* row, const Row& centre) {
  const Index features = centre.size();
  gaps_.clear();
  for (int j = 0; j < features; ++j) {
    if (std::isnan(row[j])) gaps_.push_back(j);
    deviations_[j] = std::isnan(row[j]) ? 0 : row[j] - centre[j];
  }
  const Index count = std::ssize(gaps_);
  if (count == 0) return;
  Matrix block(count, count);
  Row pull(count);
  for (Index a = 0; a < count; ++a) {
    const double* precisions = rowData(precision_, gaps_[a]);
    for (Index b = 0; b < count; ++b) block(a, b) = precisions[gaps_[b]];
    pull[a] = simd::dot(precisions, deviations_.data(), features);
  }
  gapCovariance_ = inverseOf(block);
  for (Index a = 0; a < count; ++a)
    row[gaps_[a]] = centre[gaps_[a]] - simd::dot(rowData(gapCovariance_, a), pull.data(), count);
}

std::optional<Regression> fitRegression(const Encoder& encoder, const Matrix& x,
                                        const std::optional<Regression>& last) {
  const Index features = encoder.features();
  const Row& scale = encoder.scaling.scale;
  const bool hasOneScale = std::ranges::all_of(scale, [&](double divisor) { return divisor == scale[0]; });
  if (features > (hasOneScale ? kMostRegressedPixels : kMostRegressedFeatures)) return std::nullopt;
  const Matrix sample = pickRows(x, listOf(fixedSample(allRows(x.rows()), kMostRegressedRows)));
  Matrix centred = encoder.encode(sample);
  const ColumnSummary summary = summarizeColumns(centred);
  if (last && last->rows == sample.rows() && simd::areEqual(last->mean.data(), summary.mean.data(), features))
    return last;
  Scaling(summary, false).apply(centred);
  const Matrix covariance = fitCovariance(centred, summary.deviation);

  Regression regression{sample.rows(), summary.mean, Row(features * (features + 1) / 2),
                        Row::Zero(std::ssize(encoder.fences) * kQuantileBins),
                        fitLocality(centred, covariance, featureStarts(encoder.levels, x.cols()))};
  double* packed = regression.covariance.data();
  for (Index j = 0; j < features; ++j) packed = std::copy_n(rowData(covariance, j), j + 1, packed);
  const Matrix expanded = encoder.expand(sample);
  double* bins = regression.quantiles.data();
  for (const Fence& fence : encoder.fences) {
    const double centre = fence.transform.release(encoder.scaling.mean[fence.feature]);
    findQuantileBins(expanded, fence.feature, centre, bins);
    bins += kQuantileBins;
  }
  return regression;
}

Matrix neighbourMeans(const Matrix& points, const Matrix& rows, const Indices& own) {
  const Index count = std::min(kNeighboursAveraged, points.rows() - (own.size() > 0 ? 1 : 0));
  const Matrix nearest = nearestPoints(points, rows, own, count).indices;
  double total = 0;
  for (Index rank = 0; rank < count; ++rank) total += 1 / (static_cast<double>(rank) + kRankOffset);
  Matrix means = Matrix::Zero(rows.rows(), rows.cols());
  for (Index i = 0; i < rows.rows(); ++i) {
    for (Index rank = 0; rank < count; ++rank) {
      const double weight = 1 / (total * (static_cast<double>(rank) + kRankOffset));
      simd::addScaled(rowData(means, i), weight, rowData(points, static_cast<Index>(nearest(i, rank))),
                      means.cols());
    }
  }
  return means;
}

Matrix covarianceOf(const Regression& regression) {
  Matrix covariance = Matrix::Zero(regression.mean.size(), regression.mean.size());
  for (Index j = 0; j < covariance.rows(); ++j)
    std::copy_n(regression.covariance.data() + j * (j + 1) / 2, j + 1, rowData(covariance, j));
  return covariance;
}

}  // namespace initlab
