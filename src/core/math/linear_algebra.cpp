#include "core/math/linear_algebra.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <Eigen/LU>
#include <Eigen/QR>

#include "core/errors.h"
#include "core/math/internal/eigensolvers.h"

namespace initlab {

using Eigen::MatrixXd;

namespace {

// Smaller pivots would give a solution whose cancellation costs more accuracy than they add.
constexpr double kLeastRelativePivot = 1e-11;

// Placing a row on a map takes a few systems of this size, for which a factorisation is mostly overhead.
bool solveTwoByTwo(const Matrix& a, Eigen::Ref<Matrix>& b) {
  // In units of the trace, the determinant neither overflows nor vanishes.
  const double perTrace = 1 / (a(0, 0) + a(1, 1));
  const Eigen::Matrix2d scaled = a.topLeftCorner<2, 2>() * perTrace;
  if (!(perTrace > 0 && scaled.determinant() > 0)) return false;
  const Eigen::Vector2d x = scaled.inverse() * b.topLeftCorner<2, 1>() * perTrace;
  b.topLeftCorner<2, 1>() = x;
  return true;
}

bool solveByCholesky(const Matrix& a, Eigen::Ref<Matrix>& b, double damping) {
  MatrixXd damped = a;
  damped.diagonal().array() += damping;
  const Eigen::LLT<MatrixXd> cholesky(damped);
  if (cholesky.info() != Eigen::Success) return false;
  MatrixXd x = b;
  cholesky.solveInPlace(x);
  if (damping > 0) {
    x = b + damping * x;
    cholesky.solveInPlace(x);
  }
  b = x;
  return true;
}

}  // namespace

Spectrum denseEigenpairs(const Matrix& lower, Index count) {
  if (!lower.allFinite()) failOverflow();
  const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(lower);
  if (solver.info() != Eigen::Success) failOverflow();
  return {solver.eigenvalues().tail(count).reverse().cwiseMax(0).transpose(),
          solver.eigenvectors().rightCols(count).rowwise().reverse().transpose()};
}

Spectrum leadingEigenpairs(const Matrix& lower, Index count) {
  std::optional<Spectrum> few = lanczosEigenpairs(lower, count);
  return few ? std::move(*few) : denseEigenpairs(lower, count);
}

Matrix orthonormalRows(const Matrix& rows) {
  // Householder steps square the entries, so bring them near 1 first.
  const double largest = rows.lpNorm<Eigen::Infinity>();
  const Eigen::HouseholderQR<MatrixXd> qr(rows.transpose() / (largest > 0 ? largest : 1));
  MatrixXd q = MatrixXd::Identity(rows.cols(), rows.rows());
  q.applyOnTheLeft(qr.householderQ());
  return q.transpose();
}

Matrix solveLeastSquares(const Matrix& a, const Matrix& b) {
  Eigen::CompleteOrthogonalDecomposition<MatrixXd> decomposition;
  decomposition.setThreshold(kLeastRelativePivot);
  decomposition.compute(a);
  return MatrixXd(decomposition.solve(MatrixXd(b)));
}

bool solvePositiveDefinite(const Matrix& a, Eigen::Ref<Matrix> b, double damping) {
  if (b.rows() == 2 && b.cols() == 1 && damping == 0) return solveTwoByTwo(a, b);
  return solveByCholesky(a, b, damping);
}

}  // namespace initlab
