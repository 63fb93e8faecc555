#pragma once

#include "bindings/table.h"
#include "core/perceptron/initialize.h"

// What a perceptron's start and its training share.

namespace initlab::bindings {

ENUM(Method, NAME(kRandom, "random"); NAME(kPair, "pair"); NAME(kCentroid, "centroid");
     NAME(kFisher, "fisher"); NAME(kZero, "zero"))
ENUM(Keep, NAME(kLast, "last"); NAME(kBest, "best"); NAME(kAverage, "average"))

STRUCT(PerceptronOptions, FIELD(method), FIELD(seed), fields(value.table, visit))
STRUCT(TrainingState, FIELD(keep), FIELD(rows), FIELD(epoch), FIELD(position), FIELD(mistakes),
       FIELD(updates), FIELD(converged), FIELD(current), FIELD(kept), FIELD(summed), FIELD(held))
STRUCT(Perceptron, FIELD(weights), FIELD(anchors), fields(value.encoder, visit), FIELD(seed),
       fields(value.notices, visit), FIELD(training))

}  // namespace initlab::bindings
