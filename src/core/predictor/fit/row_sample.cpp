#include "core/predictor/fit/row_sample.h"

#include <cmath>
#include <vector>

namespace initlab {
namespace {

// Holds a number's residuals within √(2 ln n) deviations, which n normal errors seldom pass. Otherwise units
// would be spent on fencing in each mistyped target.
Matrix winsorised(const Matrix& residuals) {
  const auto rows = static_cast<double>(residuals.rows());
  const double bound = std::sqrt(2 * std::log(rows + 1) * residuals.squaredNorm() / rows);
  return residuals.cwiseMin(bound).cwiseMax(-bound);
}

}  // namespace

RowSample drawRowSample(const Examples& examples, Matrix residuals, Index count, Random& random) {
  if (examples.classes == 0) residuals = winsorised(residuals);
  const Row misfits = residuals.rowwise().norm().transpose();
  Row curvatures(examples.rows());
  for (Index i = 0; i < examples.rows(); ++i) curvatures[i] = examples.curvature(residuals, i);

  // Half of the sample is drawn by curvature, and half by misfit, which finds a small pocket of a long table.
  Row chances = Row::Ones(examples.rows());
  if (examples.rows() > count) {
    Row shares = curvatures / curvatures.sum();
    if (misfits.sum() > 0) shares = (shares + misfits / misfits.sum()) / 2;
    chances = (static_cast<double>(count) * shares).cwiseMin(1);
  }

  // Systematic sampling: a row is drawn whenever the running total of the chances passes a whole number.
  std::vector<int> rows;
  double total = random.uniform();
  for (int i = 0; i < examples.rows(); ++i) {
    total += chances[i];
    if (total < 1) continue;
    total -= 1;
    rows.push_back(i);
  }

  RowSample sample{examples.pick(rows), Row(std::ssize(rows)), {}, {}};
  const Index outputs = examples.outputs();
  sample.residuals.resize(sample.examples.blocks() * outputs);
  sample.curvatures.resize(sample.examples.blocks());
  for (Index at = 0; at < std::ssize(rows); ++at) {
    const int i = rows[at];
    const Index block = at / kStripSize;
    sample.misfits[at] = misfits[i] / chances[i];
    sample.curvatures[block][at % kStripSize] = static_cast<float>(curvatures[i] / chances[i]);
    for (Index k = 0; k < outputs; ++k)
      sample.residuals[block * outputs + k][at % kStripSize] =
          static_cast<float>(residuals(i, k) / chances[i]);
  }
  return sample;
}

}  // namespace initlab
