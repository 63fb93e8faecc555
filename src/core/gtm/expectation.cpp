#include "core/gtm/expectation.h"

#include <algorithm>

#include "core/gtm/posterior.h"
#include "core/linear_algebra.h"
#include "core/simd.h"

namespace initlab {

Expectation expect(const Gtm& model, const Matrix& design, const Matrix& centred, Index blockRows) {
  const Index columns = centred.cols();
  Posterior posterior(model, design, blockRows);
  Row mass = Row::Zero(design.rows());
  Matrix sums = Matrix::Zero(design.rows(), columns);
  double total = 0;
  for (Index start = 0; start < centred.rows(); start += blockRows) {
    const Index count = std::min(blockRows, centred.rows() - start);
    posterior.compute(rowData(centred, start), count);
    double blockTotal = 0;
    for (Index i = 0; i < count; ++i) {
      const auto nodes = posterior.nodes(i);
      const auto responsibilities = posterior.responsibilities(i);
      const double* row = rowData(centred, start + i);
      for (size_t k = 0; k < nodes.size(); ++k) {
        mass[nodes[k]] += responsibilities[k];
        simd::addScaled(rowData(sums, nodes[k]), responsibilities[k], row, columns);
      }
      blockTotal += posterior.logDensity(i);
    }
    total += blockTotal;
  }
  return {mass, multiplyTransposed(design, sums), total / static_cast<double>(centred.rows())};
}

}  // namespace initlab
