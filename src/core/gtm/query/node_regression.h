// Regresses any targets on the map: each node gets their mean over the rows, weighted by its
// responsibilities, as in a Nadaraya-Watson estimator. Landscapes and class maps are both made from this.

#pragma once

#include "core/eigen.h"
#include "core/gtm/query/locator.h"
#include "core/math/rows.h"

namespace initlab {

// A sparse matrix of targets, with a row for each row of the table. Each is zero but for one run of columns,
// which for a class is a single 1.
struct Targets {
  [[nodiscard]] Targets pick(RowList rows) const;

  Index columns = 0;
  // Each row's run begins at this column.
  Indices first;
  Matrix runs;
  // Each column's error is multiplied by this in choosing the temperature.
  Row errorWeights;
};

struct NodeMeans {
  // This has a row for each latent point, and a column for each target.
  Matrix means;
  // Each latent point's mass is the sum of its responsibilities.
  Row mass;
  // These are the targets' means over all the rows.
  Row overall;
};

NodeMeans averageOverNodes(Locator& locator, Matrix x, const Targets& targets);

// Finds how much each of a row's nodes counts in a prediction: its responsibility to the power 1 /
// temperature, up to a common factor. The temperature is a temperature, and a noisy target is better read at
// a higher one. Takes the first `count` scores of a posterior.
void soften(const Row& scores, Index count, double temperature, Row& weights);

}  // namespace initlab
