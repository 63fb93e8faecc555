#include "core/gtm/start/islands.h"

#include <algorithm>
#include <cmath>

#include "core/gtm/design.h"
#include "core/gtm/em/maximization.h"
#include "core/gtm/start/landmarks.h"
#include "core/math/distances.h"
#include "core/math/rows.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

constexpr Index kFootprintNodes = 21;
// The deviation of a footprint, in spacings of the latent points.
constexpr double kFootprint = 0.65;
// A node with less than this share of one landmark is sea. Counts do not enter, so the rarest cluster still
// has its island.
constexpr double kLeastShare = 0.03;

}  // namespace

Footprints::Footprints(const Matrix& places, const Matrix& latent, double penalty)
    : penalty_(penalty),
      nodes_(findNearest(places, latent, std::min(kFootprintNodes, latent.rows()))),
      shares_(places.rows(), nodes_.count) {
  const double spacing =
      2 / std::pow(static_cast<double>(latent.rows()), 1 / static_cast<double>(latent.cols()));
  const double twiceVariance = 2 * kFootprint * kFootprint * spacing * spacing;
  for (Index i = 0; i < places.rows(); ++i) {
    auto shares = shares_.row(i);
    for (Index k = 0; k < nodes_.count; ++k)
      shares[k] =
          squaredDistance(rowData(places, i), rowData(latent, nodes_(i, k)), latent.cols()) / -twiceVariance;
    shares.array() -= shares.maxCoeff();
    simd::exponentiate(shares.data(), shares.size(), -kNegligible);
    shares /= shares.sum();
  }
}

void Footprints::fitSheet(Gtm& model, const Matrix& rows, const Indices& owners) const {
  Matrix means(shares_.rows(), rows.cols());
  const Row counts = averageByOwner(rows, owners, means);
  Row mass = Row::Zero(model.latent.rows());
  Row claims = mass;
  Matrix sums = Matrix::Zero(mass.size(), rows.cols());
  for (Index i = 0; i < counts.size(); ++i) {
    for (Index k = 0; k < nodes_.count && counts[i] > 0; ++k) {
      const int node = nodes_(i, k);
      claims[node] += shares_(i, k);
      mass[node] += counts[i] * shares_(i, k);
      simd::addScaled(rowData(sums, node), counts[i] * shares_(i, k), rowData(means, i), rows.cols());
    }
  }
  mass = (claims.array() > kLeastShare).select(mass, 0);
  model.mixing = mass / mass.sum();

  const auto design = designOf(model);
  Statistics statistics{Row(design->activeNodes().size()),
                        design->gather(pickRows(sums, listOf(design->activeNodes()))), 0};
  for (Index k = 0; k < statistics.mass.size(); ++k) statistics.mass[k] = mass[design->activeNodes()[k]];
  setCentredWeights(model, Matrix::Zero(model.centres.rows() + 1, rows.cols()));
  fitWeights(model, *design, statistics, penalty_);
}

}  // namespace initlab
