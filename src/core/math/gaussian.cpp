// The covariance is fitted by EM over the gaps (Little and Rubin), and shrunk towards its diagonal.

#include "core/math/gaussian.h"

#include <cmath>

#include "core/math/padded.h"
#include "core/math/product.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

// EM ends when about this share of the covariance is still in error, or after this many iterations. Going
// further changes the error of a fill by under 1%.
constexpr double kErrorLeft = 0.002;
constexpr int kMostIterations = 5;
// The prior weighs as much as this many uncorrelated rows for each feature. It makes up for a short table,
// and for a category's indicators, which are collinear.
constexpr double kPriorRowsPerFeature = 0.5;

// Sets `inverse`, which is padded, to that of the matrix whose lower triangle is cellAt(row, column). If a
// damaged model makes that fail, the identity stands in.
void invertCells(Index size, auto cellAt, Matrix& inverse, Matrix& scratch) {
  const Index padded = roundUp(size, kLanes);
  inverse.setZero(padded, padded);
  inverse.diagonal().setOnes();
  for (Index row = 0; row < size; ++row) {
    for (Index column = 0; column <= row; ++column) inverse(column, row) = cellAt(row, column);
  }
  if (!invertPadded(inverse, scratch)) inverse.setIdentity();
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

// Gives the same under a diagonal covariance, where no cell says anything of another.
Matrix expectedScatterIfIndependent(Matrix centred, const Matrix& covariance) {
  Matrix scatter = Matrix::Zero(centred.cols(), centred.cols());
  for (Index i = 0; i < centred.rows(); ++i) {
    for (Index j = 0; j < centred.cols(); ++j) {
      if (!std::isnan(centred(i, j))) continue;
      centred(i, j) = 0;
      scatter(j, j) += covariance(j, j);
    }
  }
  addGram(scatter, centred);
  return scatter;
}

// Each iteration leaves about the share of its error that the gaps have of the cells, in the emptiest column.
int iterationsFor(const Matrix& centred) {
  const auto gaps = static_cast<double>(centred.array().isNaN().colwise().count().maxCoeff());
  const double share = gaps / static_cast<double>(centred.rows());
  int iterations = 1;
  while (iterations < kMostIterations && std::pow(share, iterations) > kErrorLeft) ++iterations;
  return iterations;
}

// Chance alone gives a squared correlation of 1 / rows. Each feature keeps only the share of its squared
// correlations that is beyond that, or a wide table's regressions would fit noise. A pair is scaled by the
// geometric mean of its two shares, which keeps the matrix positive definite.
void discountChance(Matrix& covariance, double chance) {
  const Index features = covariance.rows();
  Row squares = Row::Zero(features);
  for (Index j = 0; j < features; ++j) {
    for (Index k = 0; k < j; ++k) {
      const double squared = covariance(j, k) / covariance(j, j) * covariance(j, k) / covariance(k, k);
      squares[j] += squared;
      squares[k] += squared;
    }
  }
  const double byChance = chance * static_cast<double>(features - 1);
  const Row factors =
      squares.unaryExpr([&](double sum) { return sum > byChance ? std::sqrt(1 - byChance / sum) : 0; });
  for (Index j = 0; j < features; ++j) {
    for (Index k = 0; k < j; ++k) covariance(j, k) *= factors[j] * factors[k];
  }
}

}  // namespace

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
  const auto maximize = [&](const Matrix& scatter) {
    Matrix covariance = (scatter + priorRows * prior) / allRows;
    // The prior has shrunk the correlations already, and those of chance with them.
    discountChance(covariance, static_cast<double>(centred.rows()) / (allRows * allRows));
    return covariance;
  };
  Matrix covariance = maximize(expectedScatterIfIndependent(centred, prior));
  const int iterations = iterationsFor(centred);
  for (int iteration = 1; iteration < iterations; ++iteration)
    covariance = maximize(expectedScatter(centred, covariance));
  return covariance;
}

GaussianConditional::GaussianConditional(const Matrix& covariance) : deviations_(covariance.rows()) {
  Matrix scratch;
  invertCells(covariance.rows(), [&](Index j, Index k) { return covariance(j, k); }, precision_, scratch);
}

void GaussianConditional::findGapCovariance() {
  invertCells(
      std::ssize(gaps_), [&](Index a, Index b) { return precision_(gaps_[a], gaps_[b]); }, gapCovariance_,
      scratch_);
  solvedGaps_ = gaps_;
}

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
  if (gaps_ != solvedGaps_) findGapCovariance();
  Row gradient(count);
  for (Index a = 0; a < count; ++a)
    gradient[a] = simd::dot(rowData(precision_, gaps_[a]), deviations_.data(), features);
  for (Index a = 0; a < count; ++a)
    row[gaps_[a]] = centre[gaps_[a]] - simd::dot(rowData(gapCovariance_, a), gradient.data(), count);
}

}  // namespace initlab
