#include "core/table/pca.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/errors.h"
#include "core/math/pca.h"
#include "core/math/product.h"

namespace initlab {

Pca pca(const Matrix& x, const PcaOptions& options) {
  checkSizeForAxes(x.rows(), x.cols());
  const ColumnSummary columns = summarizeColumns(x);
  Pca result;
  result.standardize = options.standardize;
  result.scaling = Scaling(columns, options.standardize);
  result.totalVariance = checkedTotalVariance(x, columns.deviation.cwiseQuotient(result.scaling.scale));
  std::vector<Index> constant;
  for (Index j = 0; j < x.cols(); ++j) {
    if (columns.deviation[j] == 0) constant.push_back(j);
  }
  noteConstantColumns(constant, options.columns, result.notices);

  const Index most = std::min(x.rows(), x.cols());
  const Count count = options.components.value_or(most);
  if (count > most) {
    fail(ErrorCode::kInvalidOption, "components is ", count, ", but a table of ", x.rows(), " × ", x.cols(),
         " has at most ", most);
  }
  Spectrum spectrum = principalAxes(x, result.scaling, static_cast<Index>(count));
  result.variances = std::move(spectrum.values);
  result.axes = std::move(spectrum.vectors);

  // Rows are centred a block at a time, so a long table is never copied.
  constexpr Index kRowsAtOnce = 256;
  const Matrix toScores = result.axes.transpose();
  result.scores.resize(x.rows(), toScores.cols());
  for (Index start = 0; start < x.rows(); start += kRowsAtOnce) {
    const Index rows = std::min(kRowsAtOnce, x.rows() - start);
    result.scores.middleRows(start, rows) =
        multiply(result.scaling.applied(x.middleRows(start, rows)), toScores);
  }
  return result;
}

}  // namespace initlab
