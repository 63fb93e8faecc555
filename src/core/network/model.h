#pragma once

#include <optional>

#include "core/eigen.h"
#include "core/math/random.h"
#include "core/network/layers.h"
#include "core/notices.h"
#include "core/table/encoder.h"

namespace initlab {

// The model that users hold: a net, with the encoder that turns a table into its inputs.
struct Network {
  Net net;                         // Its first layer is in the user's units.
  std::optional<Count> baseWidth;  // For µP.
  std::optional<Matrix> anchors;   // For the pair start, the two rows that each first-layer unit bisects.
  Encoder encoder;
  Count epoch = 0;  // Epochs finished, over all calls.
  Seed seed = 0;
  Notices notices;
};

// Whether the network starts and trains on centred and scaled features, and not on the user's own.
bool scalesRows(const Network& model);
// The scaling to the units in which a start is drawn and a step is taken.
Scaling trainingScaling(const Network& model);
// These rewrite a first layer to give the same scores from scaled inputs, and from the user's. With
// u = (x − mean) / scale, w·x + b = (w × scale)·u + (b + w·mean).
void toScaledUnits(Matrix& layer, const Scaling& scaling);
void toUserUnits(Matrix& layer, const Scaling& scaling);

// The scores, with a column for each unit of the last layer.
Matrix scoreNetwork(const Network& model, Matrix x);
Indices classifyNetwork(const Network& model, Matrix x);

}  // namespace initlab
