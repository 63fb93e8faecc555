// Fits the parts of calibration.h.

#pragma once

#include <vector>

#include "core/predictor/calibration.h"

namespace initlab {

// The calibration with the least log loss on the scores of rows that were held out, from a table of
// `tableRows`.
ClassCalibration calibrateClasses(const Matrix& scores, const Row& labels, Index tableRows);

// Sets the limits of values and of intervals from the targets' range.
void fitLimits(NumberCalibration& number, const Row& targets);

// Duan's smearing correction (1983), as the shift with which the fitted values add up to the targets.
void fitSmearing(NumberCalibration& number, const Matrix& scores, const Row& targets);

// The least quantile with which intervals cover 90% of new rows, from the nonconformity of held-out rows.
double conformalQuantile(const std::vector<double>& nonconformities);

}  // namespace initlab
