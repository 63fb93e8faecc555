// Gauss-Newton steps on the squared distance from the row to the sheet. A step that gains nothing is
// shortened, so a position is never further from its row than the node it began at.

#include "core/gtm/query/placer.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/math/linear_algebra.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

// A row starts within a spacing or so of its position, so a few steps reach it. With one, a map errs 4% more.
// Raising this moves few rows visibly. Like the rest here, it fixes where stored maps place their rows.
constexpr int kMostSteps = 4;
// No step is longer than the spacing of the latent points, and one shorter than this share of it, about a
// pixel, is the last. Raising it saves time, and shows the grid.
constexpr double kShortStep = 0.05;
// A step that gains nothing is tried again, divided by this. Without the retry, 4% more rows hide each other
// at a node. Raising it retreats faster.
constexpr double kBacktracking = 2.5;
// Activations below e⁻¹⁴ move a position by far less than a pixel.
constexpr double kBasisCutoff = 14;
// Where the sheet is flat in some direction, this share of its steepness stands in. Raising it shortens the
// steps along a narrow island.
constexpr double kDamping = 1e-3;

}  // namespace

Placer::Placer(const Sheet& sheet)
    : probe_(sheet, kBasisCutoff),
      lowest_(sheet.latent.colwise().minCoeff()),
      highest_(sheet.latent.colwise().maxCoeff()),
      leastSteepness_(sheet.leastSteepness.value_or(0)),
      nodeProbes_(sheet.basis == Basis::kSpline ? 0 : sheet.latent.rows()),
      system_(sheet.latent.cols(), sheet.latent.cols()),
      step_(sheet.latent.cols()),
      localRows_(allRows(step_.size() + 1)) {
  const double side =
      std::pow(static_cast<double>(sheet.latent.rows()), 1 / static_cast<double>(step_.size()));
  spacing_ = (highest_ - lowest_).maxCoeff() / side;
}

// Solves (J P Jᵀ + damping) step = J (t − P y), for the sheet y and its Jacobian J.
bool Placer::findStep(const double* target, const Matrix& local, const Matrix& weighted) {
  const Index cols = local.cols();
  double steepness = 0;
  for (Index l = 0; l < step_.size(); ++l) {
    const double* slope = rowData(local, l + 1);
    step_[l] = simd::dot(slope, target, cols) - simd::dot(slope, weighted.data(), cols);
    for (Index m = 0; m < step_.size(); ++m) system_(l, m) = simd::dot(slope, rowData(weighted, m + 1), cols);
    steepness += system_(l, l);
  }
  if (steepness < leastSteepness_ * simd::dot(local.data(), weighted.data(), cols)) return false;
  system_.diagonal().array() += kDamping * steepness;
  return solvePositiveDefinite(system_, Matrix::Map(step_.data(), step_.size(), 1)) && step_.allFinite();
}

void Placer::keepOnMap(double* point) const {
  for (Index l = 0; l < lowest_.size(); ++l) point[l] = std::clamp(point[l], lowest_[l], highest_[l]);
}

// The trial must be at the node.
const Matrix& Placer::probeNode(int node) {
  if (nodeProbes_.empty()) return probe_.at(trial_);
  Matrix& kept = nodeProbes_[node];
  if (kept.size() == 0) kept = probe_.at(trial_);
  return kept;
}

void Placer::place(const double* target, const Evidence* evidence, int node, double* position) {
  auto best = Row::Map(position, step_.size());
  double leastMisfit = std::numeric_limits<double>::infinity();
  double trustRadius = spacing_;
  trial_ = best;
  for (int steps = 0; steps <= kMostSteps; ++steps) {
    const Matrix& local = steps == 0 ? probeNode(node) : probe_.at(trial_);
    if (evidence) evidence->applyPrecision(local, listOf(localRows_), weighted_);
    const Matrix& weighted = evidence ? weighted_ : local;
    // The misfit leaves out the row's own square, which for a far row would drown the rest.
    const double misfit = simd::dot(local.data(), weighted.data(), local.cols()) -
                          2 * simd::dot(local.data(), target, local.cols());
    if (misfit < leastMisfit) {
      leastMisfit = misfit;
      best = trial_;
      if (!findStep(target, local, weighted)) return;
    } else {
      trustRadius = step_.lpNorm<Eigen::Infinity>() / kBacktracking;
    }
    const double length = step_.lpNorm<Eigen::Infinity>();
    if (length < kShortStep * spacing_ && steps > 0) return;
    if (length > trustRadius) step_ *= trustRadius / length;
    trial_ = best + step_;
    keepOnMap(trial_.data());
  }
}

}  // namespace initlab
