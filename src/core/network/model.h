#pragma once

#include <optional>

#include "core/eigen.h"
#include "core/math/random.h"
#include "core/network/layers.h"
#include "core/notices.h"
#include "core/table/encoder.h"

namespace initlab {

struct Network {
  Activation activation = Activation::kTanh;
  // The first is in the user's units. The last has one unit for two classes, and otherwise one per class.
  Layers layers;
  std::optional<Matrix> anchors;  // Rows p and q of each unit of the first layer.
  Encoder encoder;
  Count epoch = 0;  // Epochs finished, over all calls.
  Seed seed = 0;
  Notices notices;
};

// To the units in which a start is drawn and a step is taken.
Scaling trainingScaling(const Network& model);
// A first layer gives the same scores for scaled inputs after the one, and for the user's after the other.
void toScaledUnits(Matrix& layer, const Scaling& scaling);
void toUserUnits(Matrix& layer, const Scaling& scaling);

// One column per unit of the last layer.
Matrix scoreNetwork(const Network& model, Matrix x);
Indices classifyNetwork(const Network& model, Matrix x);

// The class that a row of scores names. A tie goes to the first, as with a perceptron.
int likeliestClass(const Matrix& scores, Index row);

}  // namespace initlab
