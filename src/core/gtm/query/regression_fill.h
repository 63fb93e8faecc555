// Imputes gaps from a map and its linear regression together. The map gives what is not linear in the table,
// and the regression gives the correlations that a sheet of two dimensions cannot hold.

#pragma once

#include "core/eigen.h"
#include "core/gtm/model.h"

namespace initlab {

// Each row of x must have a gap. Gives features in the user's units, of which only those in the gaps are of
// use.
Matrix expectByRegression(const Gtm& model, const Regression& regression, Matrix x);

}  // namespace initlab
