#pragma once

#include "core/eigen.h"

namespace initlab {

// Gives the keys' places, from that of the least up. Equal keys keep their order, and none may be NaN.
Indices ascendingOrder(const Row& keys);

}  // namespace initlab
