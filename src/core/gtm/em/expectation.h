// The E-step: finds each row's responsibilities, and sums them at once into the statistics that the M-step
// needs, so that the n × K matrix is never held.

#pragma once

#include "core/gtm/design.h"
#include "core/gtm/em/observations.h"
#include "core/gtm/em/statistics.h"
#include "core/gtm/model.h"

namespace initlab {

struct Expectation {
  // Outliers are left out of these.
  Statistics statistics;
  // The sum, in the user's units, over the `rows` that have a known cell. An outlier counts as if its
  // log-density were at the calibration's threshold.
  double logLikelihood = 0;
  double rows = 0;
  double outliers = 0;
  // So many rows seemed outliers that the table cannot be of the kind that the map was calibrated on. None
  // has then been left out.
  bool isForeign = false;
};

Expectation expect(const Gtm& model, const Design& design, const Observations& table);

}  // namespace initlab
