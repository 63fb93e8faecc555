#pragma once

#include "core/eigen.h"
#include "core/gtm/model.h"

// From rows to the map. A row's result does not depend on the others. x is centred in place.

namespace initlab {

struct Projection {
  Matrix means;
  Matrix modes;
  Row logDensity;
};

Projection project(const Gtm& model, Matrix x);

// n × K, with the negligible terms too.
Matrix responsibilities(const Gtm& model, Matrix x);

}  // namespace initlab
