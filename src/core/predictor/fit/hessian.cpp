#include "core/predictor/fit/hessian.h"

#include <optional>
#include <utility>

#include "core/errors.h"
#include "core/math/padded.h"
#include "core/math/product.h"

namespace initlab {
namespace {

// Single precision leaves errors of about this share of the diagonal.
constexpr double kGramRounding = 1e-6;

// Row by row, which is the order of the cells in memory.
Row columnSquares(const Matrix& a) {
  Row sums = Row::Zero(a.cols());
  for (Index i = 0; i < a.rows(); ++i) sums += a.row(i).cwiseAbs2();
  return sums;
}

// The inverse of a symmetric matrix plus a diagonal one, if their sum is positive definite.
std::optional<Matrix> inverseOfSum(const Matrix& lower, const Row& diagonal) {
  const Index size = lower.rows();
  Matrix sum = Matrix::Identity(roundUp(size, kLanes), roundUp(size, kLanes));
  sum.topLeftCorner(size, size) = lower.transpose();
  sum.diagonal().head(size) += diagonal.transpose();
  Matrix scratch;
  if (!invertPadded(sum, scratch)) return std::nullopt;
  return sum.topLeftCorner(size, size);
}

}  // namespace

void Hessian::restart(Index rows, Index units, bool keepsUnits) {
  unitsKept_ = keepsUnits && !isByRows_ ? data_.cols() : 0;
  isByRows_ = 2 * rows < units;
  Matrix data = Matrix::Zero(isByRows_ ? rows : units, units);
  if (!isByRows_) data.topLeftCorner(unitsKept_, unitsKept_) = data_.topLeftCorner(unitsKept_, unitsKept_);
  data_ = std::move(data);
  rowsAdded_ = 0;
}

void Hessian::addRows(const Strip* weighted, Index rows) {
  if (isByRows_) {
    for (Index unit = 0; unit < data_.cols(); ++unit) {
      for (Index i = 0; i < rows; ++i) data_(rowsAdded_ + i, unit) = weighted[unit][i];
    }
  } else {
    addStripGram(data_, weighted, unitsKept_);
  }
  rowsAdded_ += rows;
}

Row Hessian::invert(const Row& penalties) {
  return isByRows_ ? invertByRows(penalties) : invertByUnits(penalties);
}

// Where rounding has made the matrix indefinite, more is added to its diagonal.
Row Hessian::invertByUnits(const Row& penalties) {
  for (double rounding = kGramRounding; rounding < 1; rounding *= 10) {
    const Row added = penalties + rounding * data_.diagonal().transpose();
    std::optional<Matrix> inverse = inverseOfSum(data_, added);
    if (!inverse) continue;
    inverse_ = std::move(*inverse);
    return 1 - added.array() * inverse_.diagonal().transpose().array();
  }
  failOverflow();
}

// By Woodbury's identity. With V the inverse of the penalties, C is (I + ΦVΦᵀ)⁻¹ΦV.
Row Hessian::invertByRows(const Row& penalties) {
  variances_ = (penalties + kGramRounding * columnSquares(data_)).cwiseInverse();
  const Matrix scaled = data_.array().rowwise() * variances_.array();
  const std::optional<Matrix> inner = inverseOfSum(dotRows(scaled, data_), Row::Ones(data_.rows()));
  if (!inner) failOverflow();
  inverse_ = multiply(*inner, scaled);
  return data_.cwiseProduct(inverse_).colwise().sum();
}

// The inverse is symmetric, and reading it by rows is quicker.
Matrix Hessian::solve(const Matrix& gradients) const {
  if (!isByRows_) return dotRows(inverse_, gradients).transpose();
  const Matrix scaled = gradients.array().rowwise() * variances_.array();
  return scaled - multiply(dotRows(scaled, data_), inverse_);
}

Row Hessian::centredSquares() const {
  const Row squares = isByRows_ ? columnSquares(data_) : Row(data_.diagonal().transpose());
  const Row sums =
      isByRows_ ? Row(multiplyTransposed(data_.leftCols(1), data_)) : Row(data_.col(0).transpose());
  return (squares - sums.cwiseAbs2() / sums[0]).cwiseMax(0);
}

}  // namespace initlab
