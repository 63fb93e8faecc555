// Holds the dense design, and chooses between it and the others.

#include "core/gtm/design.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/errors.h"
#include "core/gtm/axis_basis.h"
#include "core/gtm/basis.h"
#include "core/gtm/grid_design.h"
#include "core/gtm/spline_design.h"
#include "core/math/linear_algebra.h"
#include "core/math/product.h"
#include "core/math/rows.h"

namespace initlab {
namespace {

// Wide basis functions make the system singular to rounding. It gets the least of these dampings that lets it
// be factored, relative to its largest entry.
constexpr std::array kRelativeDampings{1e-13, 1e-10, 1e-7};

class DenseDesign : public Design {
 public:
  DenseDesign(const Sheet& sheet, const Mixture& mixture)
      : Design(sheet, mixture), matrix_(designMatrix(sheet, pickRows(sheet.latent, listOf(activeNodes())))) {}

  [[nodiscard]] Matrix nodes(const Matrix& weights) const override { return multiply(matrix_, weights); }
  [[nodiscard]] Matrix transposeTimes(const Matrix& byNode) const override {
    return multiplyTransposed(matrix_, byNode);
  }
  [[nodiscard]] const Matrix* matrix() const override { return &matrix_; }

  [[nodiscard]] Matrix solve(const Row& mass, double penalty, const Matrix& b) const override {
    Matrix system = transposeTimes(scaledRows(matrix_, mass));
    const double magnitude = system.diagonal().maxCoeff();
    system.diagonal().head(system.rows() - 1).array() += penalty;
    if (!system.allFinite()) failOverflow();
    Matrix solution = b;
    for (const double damping : kRelativeDampings) {
      if (solvePositiveDefinite(system, solution, damping * magnitude)) return solution;
    }
    failOverflow();
  }

 private:
  Matrix matrix_;
};

std::optional<AxisBases> bandedBasis(const Sheet& sheet) {
  return sheet.solver == Solver::kBanded ? separableBasis(sheet, kRoundingCutoff) : std::nullopt;
}

}  // namespace

Design::Design(const Sheet& sheet, const Mixture& mixture) {
  const Row proportions = mixture.relativeProportions(sheet.latent.rows());
  const double largest = proportions.maxCoeff();
  logLargestProportion_ = std::log(largest) - std::log(proportions.sum());
  activeNodes_.resize((proportions.array() > 0).count());
  logWeights_.resize(activeNodes_.size());
  Index k = 0;
  for (int node = 0; node < proportions.size(); ++node) {
    if (!(proportions[node] > 0)) continue;
    activeNodes_[k] = node;
    logWeights_[k++] = std::log(proportions[node] / largest);
  }
}

std::unique_ptr<Design> designOf(const Sheet& sheet, const Mixture& mixture) {
  if (sheet.basis == Basis::kSpline) return std::make_unique<SplineDesign>(sheet, mixture);
  if (const auto bases = bandedBasis(sheet)) return std::make_unique<GridDesign>(sheet, mixture, *bases);
  return std::make_unique<DenseDesign>(sheet, mixture);
}

Matrix sheetAt(const Sheet& sheet, const Matrix& points) {
  const Matrix& weights = sheet.weights;
  if (sheet.basis == Basis::kSpline) return SplineRegression(sheet, points).times(weights);
  if (const auto bases = bandedBasis(sheet)) return separableSheet(*bases, weights, points);
  // Φ is formed a block at a time, as there may be millions of points.
  constexpr Index kPointsAtOnce = 256;
  Matrix images(points.rows(), weights.cols());
  for (Index start = 0; start < points.rows(); start += kPointsAtOnce) {
    const Index count = std::min(kPointsAtOnce, points.rows() - start);
    images.middleRows(start, count) = multiply(designMatrix(sheet, points.middleRows(start, count)), weights);
  }
  return images;
}

}  // namespace initlab
