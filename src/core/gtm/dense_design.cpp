#include "core/gtm/dense_design.h"

#include <array>
#include <vector>

#include "core/errors.h"
#include "core/gtm/basis.h"
#include "core/math/linear_algebra.h"
#include "core/math/product.h"
#include "core/math/rows.h"

namespace initlab {
namespace {

// Wide basis functions make the system singular to rounding. It gets the least of these dampings that lets it
// be factored, relative to its largest entry.
constexpr std::array kRelativeDampings{1e-13, 1e-10, 1e-7};
// A centre is at sea if its activation is at most this at every active node. Raising it shrinks the system,
// and stiffens the shores.
constexpr double kMostActivationAtSea = 0.01;
// The damping of the other centres' step, relative to their largest entry. Raising it slows those that few
// rows reach.
constexpr double kShoreDamping = 1e-6;

}  // namespace

DenseDesign::DenseDesign(const Sheet& sheet, const Mixture& mixture)
    : Design(sheet, mixture),
      matrix_(designMatrix(sheet, pickRows(sheet.latent, listOf(activeNodes())))),
      hasCentresAtSea_(sheet.start == SheetStart::kNeighbours && sheet.basis == Basis::kGaussian) {}

Matrix DenseDesign::nodes(const Matrix& weights) const { return multiply(matrix_, weights); }

Matrix DenseDesign::transposeTimes(const Matrix& byNode) const { return multiplyTransposed(matrix_, byNode); }

Matrix DenseDesign::step(const Row& mass, double penalty, const Matrix& b, const Matrix& /*weights*/,
                         const Noise& /*noise*/) const {
  return hasCentresAtSea_ ? stepOfCentresOnLand(mass, penalty, b) : stepOfAllCentres(mass, penalty, b);
}

Matrix DenseDesign::stepOfAllCentres(const Row& mass, double penalty, Matrix b) const {
  Matrix system = transposeTimes(scaledRows(matrix_, mass));
  const double largest = system.diagonal().maxCoeff();
  system.diagonal().head(system.rows() - 1).array() += penalty;
  if (!system.allFinite()) failOverflow();
  for (const double damping : kRelativeDampings) {
    if (solvePositiveDefinite(system, b, damping * largest)) return b;
  }
  failOverflow();
}

// The centres at sea keep their weights. The bias, whose activation is 1, is the last of the unknowns.
Matrix DenseDesign::stepOfCentresOnLand(const Row& mass, double penalty, const Matrix& b) const {
  const Row peaks = matrix_.colwise().maxCoeff();
  std::vector<int> unknowns;
  for (int centre = 0; centre < peaks.size(); ++centre) {
    if (peaks[centre] > kMostActivationAtSea) unknowns.push_back(centre);
  }
  const Index count = std::ssize(unknowns);

  Matrix system = Matrix::Zero(count, count);
  addGram(system, scaledRows(matrix_(Eigen::placeholders::all, unknowns), mass.cwiseSqrt()));
  auto ofCentres = system.diagonal().head(count - 1);
  const double largest = ofCentres.lpNorm<Eigen::Infinity>();
  ofCentres.array() += penalty;
  system.diagonal().array() += kShoreDamping * largest;
  Matrix solved = pickRows(b, unknowns);
  if (!solvePositiveDefinite(system, solved)) failOverflow();

  Matrix step = Matrix::Zero(b.rows(), b.cols());
  for (Index i = 0; i < count; ++i) step.row(unknowns[i]) = solved.row(i);
  return step;
}

}  // namespace initlab
