#pragma once

#include "core/eigen.h"
#include "core/gtm/model.h"

namespace initlab {

// All that the M-step needs of the n × K responsibilities R.
struct Expectation {
  Row mass;                  // The column sums of R.
  Matrix moments;            // ΦᵀRᵀX
  double logLikelihood = 0;  // The mean per row.
};

Expectation expect(const Gtm& model, const Matrix& design, const Matrix& centred, Index blockRows);

}  // namespace initlab
