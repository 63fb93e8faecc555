// Ranks rows by how far they are from the bulk of the fitted table. A map's own density cannot do that for
// the rows that it was fitted to, as it gives a group of outliers an island of their own.

#pragma once

#include "core/eigen.h"
#include "core/gtm/model.h"

namespace initlab {

struct Outliers {
  // A score is a mean of distances. It does not depend on the other rows of x.
  Row scores;
  // The column that adds most to each row's distance. A row with nothing to judge has −1, and scores 0.
  Indices columns;
  // The number, or the level's number, that the rest of each row leads one to expect in that column. It is 0
  // unless the row's cell is far enough from it to explain the score, which `isExplained` says with a 1.
  Row expected;
  Indices isExplained;
};

Outliers findOutliers(const Gtm& model, Matrix x);

}  // namespace initlab
