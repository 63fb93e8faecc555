#include "core/gtm/query/sheet_probe.h"

#include "core/gtm/basis.h"
#include "core/math/padded.h"
#include "core/math/simd.h"

namespace initlab {

SheetProbe::SheetProbe(const Sheet& sheet, double cutoff)
    : sheet_(sheet),
      weights_(sheet.weights),
      bases_(separableBasis(sheet, cutoff)),
      local_(sheet.latent.cols() + 1, weights_.cols()) {
  if (sheet.basis == Basis::kSpline) splines_.emplace(sheet);
  if (!bases_) return;
  // The kernel reads and writes whole lanes, which may run past the last centre.
  weights_.conservativeResizeLike(Matrix::Zero(weights_.rows() + kLanes, weights_.cols()));
  strips_.resize(2, roundUp(bases_->down.side * weights_.cols(), kLanes));
}

const Matrix& SheetProbe::at(const Row& point) {
  const Index cols = weights_.cols();
  const Index functions = sheet_.centres.rows();
  local_.setZero();
  local_.row(0) = weights_.row(functions);
  if (splines_) {
    for (int row = 0; row < local_.rows(); ++row)
      splines_->at(point.data(), row - 1).addTo(rowData(local_, row), weights_);
    return local_;
  }
  const auto add = [&](Index to, const double* factors, const double* rows, Index count) {
    simd::addCombination(rowData(local_, to), factors, rows, count, cols, cols);
  };
  if (!bases_) {
    add(0, activations(sheet_, point).data(), weights_.data(), functions);
    const Matrix gradients = activationGradients(sheet_, point);
    for (Index l = 0; l < point.size(); ++l) add(l + 1, rowData(gradients, l), weights_.data(), functions);
    return local_;
  }
  AxisBasis& across = bases_->across;
  AxisBasis& down = bases_->down;
  across.moveTo(point[0]);
  down.moveTo(point[1]);
  const double* block = rowData(weights_, across.first * down.side + down.first);
  multiplyTwoVectors(across.values.data(), across.slopes().data(), block, across.count, down.count * cols,
                     down.side * cols, strips_);
  add(0, down.values.data(), rowData(strips_, 0), down.count);
  add(1, down.values.data(), rowData(strips_, 1), down.count);
  add(2, down.slopes().data(), rowData(strips_, 0), down.count);
  return local_;
}

}  // namespace initlab
