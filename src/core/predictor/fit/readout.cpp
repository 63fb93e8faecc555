#include "core/predictor/fit/readout.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace initlab {
namespace {

// 64 MB of the units' outputs are kept. The rest are computed whenever they are needed.
constexpr Index kKeptStrips = 131'072;
// The search ends when a step promises less than this share of the loss, which is far less than new rows
// would show. Raising it ends sooner, with the last layer less exact.
constexpr double kLeastGain = 1e-3;
// This bounds the time for a table whose Hessian is a poor guide, as with many classes.
constexpr int kMostSteps = 20;

double dotCells(const Matrix& a, const Matrix& b) { return a.cwiseProduct(b).sum(); }

Matrix penalised(const Matrix& readout, const Row& penalties) {
  return readout.array().rowwise() * penalties.array();
}

}  // namespace

ReadoutSolver::ReadoutSolver(const Examples& examples, SparseNetwork& network, Index mostUnits)
    : examples_(examples),
      network_(network),
      kept_(std::min(examples.blocks(), kKeptStrips / mostUnits)),
      scores_(Matrix::Zero(examples.rows(), examples.outputs())) {
  for (Strips& outputs : kept_) outputs.reserve(mostUnits);
  network.readout.resize(examples.outputs(), 0);
  loss_ = examples.loss(scores_, residuals_);
}

const Strip* ReadoutSolver::outputsOf(Index block) {
  if (block < std::ssize(kept_)) return kept_[block].data();
  network_.evaluate(spare_, examples_.block(block));
  return spare_.data();
}

Row ReadoutSolver::prepare(const RowSample& sample, const Row& penalties) {
  const Index before = network_.readout.cols();
  network_.readout.conservativeResize(Eigen::NoChange, network_.size());
  network_.readout.rightCols(network_.size() - before).setZero();
  for (Index block = 0; block < std::ssize(kept_); ++block)
    network_.evaluate(kept_[block], examples_.block(block), before);
  takeHessian(sample);
  return hessian_.invert(penalties);
}

void ReadoutSolver::takeHessian(const RowSample& sample) {
  const Examples& rows = sample.examples;
  const bool isWhole = rows.rows() == examples_.rows();
  // The curvature of a squared error does not depend on the fit, so on the same rows only new units are new.
  hessian_.restart(rows.rows(), network_.size(), examples_.classes == 0 && isWhole && isHessianWhole_);
  isHessianWhole_ = isWhole;
  for (Index block = 0; block < rows.blocks(); ++block) {
    Strip roots = sample.curvatures[block];
    for (float& root : roots) root = std::sqrt(root);
    network_.evaluate(spare_, rows.block(block));
    scaleStrips(spare_.data(), spare_.data(), network_.size(), roots);
    hessian_.addRows(spare_.data(), rows.rowsIn(block));
  }
}

Matrix ReadoutSolver::gradient(const Row& penalties) {
  Matrix sum = penalised(network_.readout, penalties);
  for (Index block = 0; block < examples_.blocks(); ++block) {
    Strips residuals(sum.rows());
    for (Index i = 0; i < examples_.rowsIn(block); ++i) {
      for (Index k = 0; k < sum.rows(); ++k)
        residuals[k][i] = static_cast<float>(residuals_(block * kStripSize + i, k));
    }
    addStripProducts(sum, residuals.data(), outputsOf(block));
  }
  return sum;
}

// Takes Newton's step along the direction, and halves it until the objective falls.
void ReadoutSolver::stepAlong(const Matrix& direction, double slope, const Row& penalties) {
  Matrix change(scores_.rows(), scores_.cols());
  const std::vector<Terms> terms = termsOf(direction);
  for (Index block = 0; block < examples_.blocks(); ++block)
    writeScores(change, block, outputsOf(block), terms);

  const auto objective = [&] {
    return loss_ + dotCells(network_.readout, penalised(network_.readout, penalties)) / 2;
  };
  const auto move = [&](double length) {
    scores_ += length * change;
    network_.readout += length * direction;
    loss_ = examples_.loss(scores_, residuals_);
  };
  const double before = objective();
  const double curvature =
      examples_.curvatureAlong(residuals_, change) + dotCells(direction, penalised(direction, penalties));
  double length = -slope / curvature;
  move(length);
  while (objective() > before && -slope * length > kLeastGain * loss_) {
    length /= 2;
    move(-length);
  }
}

// Conjugate directions (Polak and Ribière) make up for the Hessian's errors. With the exact Hessian of a
// squared error, the first step is the solution.
void ReadoutSolver::solve(const Row& penalties) {
  Matrix direction;
  Matrix slopesBefore;
  double decrementBefore = 0;
  for (int step = 0; step < kMostSteps; ++step) {
    Matrix slopes = gradient(penalties);
    const Matrix newton = hessian_.solve(slopes);
    const double decrement = dotCells(slopes, newton);
    if (!(decrement / 2 > kLeastGain * loss_)) break;
    Matrix next = -newton;
    if (step > 0) {
      const double kept = (decrement - dotCells(slopesBefore, newton)) / decrementBefore;
      if (kept > 0 && kept * dotCells(direction, slopes) < decrement) next += kept * direction;
    }
    direction = std::move(next);
    stepAlong(direction, dotCells(direction, slopes), penalties);
    slopesBefore = std::move(slopes);
    decrementBefore = decrement;
  }
}

}  // namespace initlab
