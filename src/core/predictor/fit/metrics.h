// The area under the ROC curve, and the tests of significance.

#pragma once

#include <optional>

#include "core/folds/clusters.h"
#include "core/math/rows.h"

namespace initlab {

// The chance that a row of class 1 has a higher score than one of class 0. It needs both classes.
std::optional<double> areaUnderRoc(const Row& scores, const Row& labels);

// The standard errors that a result must exceed, in either direction, to be significant when so many are
// tested.
double criticalValue(Index tests);

// Whether the listed rows' losses are clearly below the baseline's. The rows of a cluster count as one.
bool beatsBaseline(const Row& losses, const Row& baselineLosses, RowList rows, const Clusters& clusters);

}  // namespace initlab
