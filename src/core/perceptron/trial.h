#pragma once

#include "core/perceptron/initialize.h"
#include "core/perceptron/train.h"

namespace initlab {

// One start, trained to its end. Errors are shares of the rows.
struct Trial {
  Seed seed = 0;
  double initialError = 0;
  double finalError = 0;
  Count updates = 0;
  Count epochs = 0;
  bool converged = false;
};

// Run number `run` of a comparison. Its seed does not depend on the method, so all see the same row order.
Trial runTrial(const Matrix& x, const Labels& labels, PerceptronOptions start, const PerceptronRule& rule,
               Count run);

}  // namespace initlab
