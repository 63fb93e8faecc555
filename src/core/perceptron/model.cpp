#include "core/perceptron/model.h"

#include <cmath>

#include "core/errors.h"
#include "core/size_limits.h"

namespace initlab {
namespace {

double finiteScore(const Matrix& weights, Index unit, const double* row) {
  const double value = scoreRow(weights, unit, row);
  if (!std::isfinite(value)) failOverflow();
  return value;
}

int classifyRow(const Matrix& weights, const double* row) {
  double highest = finiteScore(weights, 0, row);
  if (weights.rows() == 1) return highest > 0 ? 1 : 0;
  int winner = 0;
  for (int unit = 1; unit < weights.rows(); ++unit) {
    const double value = finiteScore(weights, unit, row);
    if (value > highest) {
      highest = value;
      winner = unit;
    }
  }
  return winner;
}

}  // namespace

Matrix score(const Matrix& weights, const Matrix& x) {
  checkCells("the scores", x.rows(), weights.rows());
  Matrix scores(x.rows(), weights.rows());
  for (Index i = 0; i < x.rows(); ++i) {
    for (Index unit = 0; unit < weights.rows(); ++unit)
      scores(i, unit) = finiteScore(weights, unit, rowData(x, i));
  }
  return scores;
}

Labels classify(const Matrix& weights, const Matrix& x) {
  Labels labels(x.rows());
  for (Index i = 0; i < x.rows(); ++i) labels[i] = classifyRow(weights, rowData(x, i));
  return labels;
}

Index countErrors(const Matrix& weights, const Matrix& x, const Labels& labels, Index enough) {
  Index errors = 0;
  for (Index i = 0; i < x.rows() && errors <= enough; ++i) {
    errors += classifyRow(weights, rowData(x, i)) == labels[i] ? 0 : 1;
  }
  return errors;
}

}  // namespace initlab
