#include "core/gtm/start/soft_assignment.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/gtm/design.h"
#include "core/gtm/em/maximization.h"
#include "core/math/distances.h"
#include "core/math/rows.h"
#include "core/math/simd.h"

namespace initlab {

SoftAssignment assignToNodes(const Matrix& positions, const Matrix& latent,
                             const NeighbourStartOptions& options) {
  Nearest nodes = findNearest(positions, latent, std::min(options.assignmentNodes, latent.rows()));
  const double spacing =
      2 / std::pow(static_cast<double>(latent.rows()), 1 / static_cast<double>(latent.cols()));
  const double twiceVariance =
      2 * options.assignmentDeviation * options.assignmentDeviation * spacing * spacing;
  Matrix responsibilities(positions.rows(), nodes.count);
  for (Index i = 0; i < positions.rows(); ++i) {
    auto row = responsibilities.row(i);
    for (Index k = 0; k < nodes.count; ++k)
      row[k] = squaredDistance(rowData(positions, i), rowData(latent, nodes(i, k)), latent.cols()) /
               -twiceVariance;
    row.array() -= row.maxCoeff();
    simd::exponentiate(row.data(), row.size(), -kRoundingCutoff);
    row /= row.sum();
  }
  return {std::move(nodes), std::move(responsibilities)};
}

void fitToAssignment(Gtm& model, const SoftAssignment& assignment, const LandmarkMeans& landmarks,
                     double penalty, const NeighbourStartOptions& options) {
  const auto& [means, counts] = landmarks;
  const Index dimensions = means.cols();
  Row landmarkShares = Row::Zero(model.sheet.latent.rows());
  Row mass = Row::Zero(model.sheet.latent.rows());
  Matrix sums = Matrix::Zero(model.sheet.latent.rows(), dimensions);
  for (Index i = 0; i < counts.size(); ++i) {
    if (counts[i] == 0) continue;
    for (Index k = 0; k < assignment.nodes.count; ++k) {
      const int node = assignment.nodes(i, k);
      const double responsibility = assignment.responsibilities(i, k);
      landmarkShares[node] += responsibility;
      mass[node] += counts[i] * responsibility;
      simd::addScaled(rowData(sums, node), counts[i] * responsibility, rowData(means, i), dimensions);
    }
  }
  mass = (landmarkShares.array() > options.leastLandmarkShare).select(mass, 0);
  model.mixture.proportions = mass / mass.sum();

  const auto design = designOf(model.sheet, model.mixture);
  const Indices& active = design->activeNodes();
  Statistics statistics{Row(active.size()), design->transposeTimes(pickRows(sums, listOf(active))), 0};
  for (Index k = 0; k < active.size(); ++k) statistics.mass[k] = mass[active[k]];
  model.sheet.weights.setZero(model.sheet.centres.rows() + 1, dimensions);
  fitWeights(model, *design, statistics, penalty);
}

}  // namespace initlab
