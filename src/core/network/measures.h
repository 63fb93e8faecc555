// Measures of what a layer passes on. A tally takes a table a part at a time.

#pragma once

#include <vector>

#include "core/network/layers.h"

namespace initlab {

// The indices, among a pass's values, of a layer's scores and outputs. Its outputs are those of its
// activation. For the second layer of a block they are the block's, with the skip, and for the last layer
// they are the scores.
struct LayerPlace {
  size_t scores = 0;
  size_t outputs = 0;
  bool isActivated = false;  // If so, the value just before the outputs is the activation's input.
};

std::vector<LayerPlace> placesOfLayers(const Net& net);

// The Euclidean length of values whose squares may overflow or vanish. It is infinite if one is not finite.
double safeNorm(const Matrix& values);

// The number of units that differ in some weight.
Count distinctUnits(const Matrix& layer);

// The mean cosine between two different rows. A row of zeros has no direction, and its cosines count as 0.
class SimilarityTally {
 public:
  void add(const Matrix& outputs);
  [[nodiscard]] double result() const;

 private:
  Row directionSum_;       // The sum of the rows, each scaled to length 1.
  double directions_ = 0;  // The number of rows that are not zero.
  double rows_ = 0;
};

// Counts where an activation is flat. Both shares are 0 if nothing was added.
class SlopeTally {
 public:
  void add(Activation activation, const Matrix& scores, const Matrix& outputs);
  // The share of units that pass no gradient at any row.
  [[nodiscard]] double dead() const;
  // The share of units in a flat tail, averaged over the rows.
  [[nodiscard]] double saturated() const;

 private:
  std::vector<int> isAlive_;
  double saturatedCells_ = 0;
  double cells_ = 0;
};

}  // namespace initlab
