// Netlab's rbfsetbf: 5 iterations of k-means from distinct sample points, then 100 EM steps on a mixture
// of spherical Gaussians, whose means become the centres.

#include "core/gtm/start/centres.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/math/distances.h"
#include "core/math/moments.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

constexpr int kKMeansIterations = 5;
constexpr int kMixtureIterations = 100;
// This keeps a component that has closed in on one point from dividing by zero. Latent points have unit
// scale.
constexpr double kLeastVariance = 1e-10;

// Moves each centre to the mean of its points, and gives the number of points of each.
Row kMeansStep(const Matrix& points, Matrix& centres) {
  Indices nearest(points.rows());
  for (Index i = 0; i < points.rows(); ++i) squaredDistances(centres, points.row(i)).minCoeff(&nearest[i]);
  const GroupMeans clusters = averageByGroup(points, Row::Ones(points.rows()), nearest, centres.rows());
  for (Index c = 0; c < centres.rows(); ++c) {
    if (clusters.counts[c] > 0) centres.row(c) = clusters.means.row(c);
  }
  return clusters.counts;
}

// Makes one EM step on a mixture of spherical Gaussians. `mass` has the mixing proportions, up to a factor.
void mixtureStep(const Matrix& points, Matrix& means, Row& variances, Row& mass) {
  const auto dimensions = static_cast<double>(points.cols());
  Row logWeight(means.rows());
  for (Index c = 0; c < means.rows(); ++c)
    logWeight[c] = std::log(mass[c]) - dimensions / 2 * std::log(variances[c]);

  // This leaves every component some mass, and a product of two such shares is still a normal number.
  const double leastLogShare = std::log(std::numeric_limits<double>::min()) / 2;
  Matrix sums = Matrix::Zero(means.rows(), means.cols());
  Row squares = Row::Zero(means.rows());
  mass.setZero();
  for (Index i = 0; i < points.rows(); ++i) {
    const Row distances = squaredDistances(means, points.row(i));
    Row share = logWeight - distances.cwiseQuotient(2 * variances);
    share = (share.array() - share.maxCoeff()).max(leastLogShare);
    simd::exponentiate(share.data(), share.size(), leastLogShare - 1);
    share /= share.sum();
    mass += share;
    squares += share.cwiseProduct(distances);
    for (Index l = 0; l < points.cols(); ++l) sums.col(l) += points(i, l) * share.transpose();
  }
  for (Index c = 0; c < means.rows(); ++c) {
    const Row mean = sums.row(c) / mass[c];
    const double totalVariance = squares[c] / mass[c] - (mean - means.row(c)).squaredNorm();
    variances[c] = std::max(totalVariance / dimensions, kLeastVariance);
    means.row(c) = mean;
  }
}

}  // namespace

Matrix fitCentres(const Matrix& latent, Index count, Random& random) {
  const Indices order = random.permutation(latent.rows());
  Matrix centres(count, latent.cols());
  for (Index c = 0; c < count; ++c) centres.row(c) = latent.row(order[c]);

  Row mass;
  for (int i = 0; i < kKMeansIterations; ++i) mass = kMeansStep(latent, centres).cwiseMax(1);
  Row variances = squaredNearestDistances(centres).cwiseMax(kLeastVariance);
  for (int i = 0; i < kMixtureIterations; ++i) mixtureStep(latent, centres, variances, mass);
  return centres;
}

}  // namespace initlab
