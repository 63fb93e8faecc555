// Gaussian basis functions on a grid of centres are separable: each is the product of one along x and one
// along y, and spans only a few centres each way. So a point of the sheet is quick to find among
// thousands of them.

#pragma once

#include <optional>

#include "core/eigen.h"
#include "core/gtm/sheet.h"

namespace initlab {

// The Gaussians along one side of the grid, evaluated at one coordinate after another.
class AxisBasis {
 public:
  // `direction` is −1 where the coordinate falls as the index rises. Values up to e^−cutoff count as 0.
  AxisBasis(Index side, double direction, double variance, double cutoff);

  void moveTo(double coordinate);
  // Gives the derivatives of `values` with respect to the coordinate.
  const Row& slopes();

  // The number of centres along the side.
  Index side;
  // The `count` centres from `first` on are within the cutoff. Their activations are the first of `values`.
  Index first = 0;
  Index count = 0;
  Row values;

 private:
  [[nodiscard]] auto offsets() const { return positions_.segment(first, count).array() - coordinate_; }

  double direction_;
  double variance_;
  double cutoff_;
  double coordinate_ = 0;
  Row positions_;
  Row slopes_;
};

// The centre that is number a across and number b down has row a × down.side + b of the weights.
struct AxisBases {
  AxisBasis across;
  AxisBasis down;
};

// Gives nothing, unless the sheet has Gaussians on a two-dimensional grid of centres.
std::optional<AxisBases> separableBasis(const Sheet& sheet, double cutoff);

}  // namespace initlab
