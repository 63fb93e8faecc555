#pragma once

#include <optional>

#include "core/eigen.h"
#include "core/math/moments.h"
#include "core/notices.h"
#include "core/table/wording.h"

// Principal components of a user's table, with its scores and notices.

namespace initlab {

struct PcaOptions {
  // By default all are kept.
  std::optional<Count> components;
  bool standardize = false;
  ColumnNames columns;
};

struct Pca {
  Scaling scaling;
  bool standardize = false;
  Row variances;
  double totalVariance = 0;
  Matrix axes;
  Matrix scores;
  Notices notices;
};

Pca pca(const Matrix& x, const PcaOptions& options);

}  // namespace initlab
