// The queries that lead from rows to the map. A row's result does not depend on the other rows of its table.

#pragma once

#include <optional>

#include "core/eigen.h"
#include "core/gtm/query/locator.h"

namespace initlab {

// Each field has a row or an entry for each row of the table, and each matrix has L columns.
struct Projection {
  // A position is the latent point whose image is nearest to the row.
  Matrix positions;
  // The posterior's mean and mode, and the mode's number among the latent points.
  Matrix means;
  Matrix modes;
  Indices nodeIndices;
  // In the user's units.
  Row logDensity;
  // Only a calibrated map gives this.
  std::optional<Row> typicality;
};

Projection project(Locator& locator, Matrix x);

// Gives the n × K responsibilities, down to 1e-304.
Matrix responsibilities(Locator& locator, Matrix x);

}  // namespace initlab
