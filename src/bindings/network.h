#pragma once

#include "bindings/table.h"
#include "core/network/model.h"

// What a network's start and its training share.

namespace initlab::bindings {

ENUM(Activation, NAME(kTanh, "tanh"); NAME(kRelu, "relu"); NAME(kSigmoid, "sigmoid"); NAME(kLinear, "linear"))

STRUCT(Network, FIELD(activation), FIELD(layers), FIELD(anchors), fields(value.encoder, visit), FIELD(epoch),
       FIELD(seed), fields(value.notices, visit))

}  // namespace initlab::bindings
