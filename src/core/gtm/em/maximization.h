// The M-step: a ridge regression for the sheet's weights, and then the noise variance, both from the E-step's
// statistics. The mixing proportions stay as they are.

#pragma once

#include "core/gtm/design.h"
#include "core/gtm/em/statistics.h"
#include "core/gtm/model.h"

namespace initlab {

// Moves the weights to those that best fit the statistics, at a cost of `penalty` times their squares.
void fitWeights(Gtm& model, const Design& design, const Statistics& statistics, double penalty);

// Gives Σ R ‖x − y‖², for the model's own nodes.
double squaredResidual(const Gtm& model, const Design& design, const Statistics& statistics);

// Gives the expected log-likelihood of the rows and their nodes, less the prior's penalty, up to a constant.
// The M-step raises it, and the penalised likelihood then rises at least as much.
double expectedLogPosterior(const Gtm& model, const Design& design, const Statistics& statistics);

// Gives α/2 times the sum of the squared weights, but for the bias.
double priorPenalty(const Sheet& sheet);

// Fits the weights, and then the noise variance.
void maximize(Gtm& model, const Design& design, const Statistics& statistics);

}  // namespace initlab
