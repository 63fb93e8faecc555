// Measures what each layer of a network passes forward and back.

#pragma once

#include <vector>

#include "core/network/model.h"
#include "core/network/spread.h"

namespace initlab {

// A layer's outputs are those of its activation. For the second layer of a block they are the block's, with
// the skip, and for the last layer they are the scores.
struct LayerInspection {
  Spread activations;       // The layer's outputs.
  Spread gradients;         // The derivatives of each row's loss by each unit's score.
  double dead = 0;          // The share of units that pass no gradient at any row.
  double saturated = 0;     // The share of units in a flat tail, averaged over the rows.
  Count distinct = 0;       // The number of units that differ in some weight.
  double similarity = 0;    // The mean cosine between the outputs of two different rows.
  double gradientNorm = 0;  // The length of the mean loss's gradient with respect to the weights.
};

struct NetworkInspection {
  double loss = 0;
  double error = 0;
  std::vector<LayerInspection> layers;
};

// The layers are measured as training sees them, and the loss and error as inference does.
NetworkInspection inspectNetwork(const Network& model, Matrix x, const Indices& labels);

// Each layer's outputs for these rows, as inference gives them.
std::vector<Matrix> outputsOfLayers(const Network& model, Matrix x);

}  // namespace initlab
