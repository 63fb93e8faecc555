// The rows on which a round chooses its units and takes its Hessian. From a long table they are an importance
// sample, which favours the rows that are fitted badly or unsurely.

#pragma once

#include "core/math/random.h"
#include "core/predictor/fit/examples.h"

namespace initlab {

// Each row's derivatives are divided by its chance of being drawn, so that their sums estimate the table's.
struct RowSample {
  Examples examples;
  // The length of each row's residual.
  Row misfits;
  // The loss's first derivatives: a strip for each output, for each block in turn.
  Strips residuals;
  // Its second derivatives: a strip for each block.
  Strips curvatures;
};

// Takes at most about `count` rows, and all of them if there are no more.
RowSample drawRowSample(const Examples& examples, Matrix residuals, Index count, Random& random);

}  // namespace initlab
