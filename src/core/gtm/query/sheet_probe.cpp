#include "core/gtm/query/sheet_probe.h"

#include "core/gtm/basis.h"
#include "core/math/padded.h"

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
  local_.setZero();
  local_.row(0) = weights_.row(sheet_.centres.rows());
  if (splines_) {
    addSplines(*splines_, point);
  } else if (bases_) {
    addSeparable(*bases_, point);
  } else {
    addRadial(point);
  }
  return local_;
}

void SheetProbe::addTo(Index row, const double* factors, const double* rows, Index count) {
  local_.row(row).noalias() += Row::Map(factors, count) * Matrix::Map(rows, count, local_.cols());
}

void SheetProbe::addSplines(const SplineBasis& splines, const Row& point) {
  splines.at(point.data()).addTo(rowData(local_, 0), weights_);
  for (int axis = 0; axis < point.size(); ++axis)
    splines.at(point.data(), axis).addTo(rowData(local_, axis + 1), weights_);
}

// With φ_ab = u_a(x) v_b(y), the weights are summed over a first, and those strips then over b.
void SheetProbe::addSeparable(AxisBases& bases, const Row& point) {
  auto& [across, down] = bases;
  across.moveTo(point[0]);
  down.moveTo(point[1]);
  const Index cols = weights_.cols();
  const double* block = rowData(weights_, across.first * down.side + down.first);
  multiplyTwoVectors(across.values.data(), across.slopes().data(), block, across.count, down.count * cols,
                     down.side * cols, strips_);
  addTo(0, down.values.data(), rowData(strips_, 0), down.count);
  addTo(1, down.values.data(), rowData(strips_, 1), down.count);
  addTo(2, down.slopes().data(), rowData(strips_, 0), down.count);
}

void SheetProbe::addRadial(const Row& point) {
  const Index functions = sheet_.centres.rows();
  addTo(0, activations(sheet_, point).data(), weights_.data(), functions);
  const Matrix gradients = activationGradients(sheet_, point);
  for (Index axis = 0; axis < point.size(); ++axis)
    addTo(axis + 1, rowData(gradients, axis), weights_.data(), functions);
}

}  // namespace initlab
