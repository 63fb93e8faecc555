#pragma once

#include <array>
#include <optional>

#include "core/eigen.h"
#include "core/gtm/sheet.h"

// Gaussians on a grid of centres are products of one along x and one along y, and each reaches only a few
// centres. That is what lets a map have thousands of them.

namespace initlab {

// The Gaussians along one side of the grid, at one coordinate.
class AxisBasis {
 public:
  // `direction` is −1 where the coordinate falls as the index rises. Values up to e^−cutoff count as 0.
  AxisBasis(Index side, double direction, double variance, double cutoff);

  void moveTo(double coordinate);
  // The derivatives of `values`.
  const Row& slopes();

  Index side;
  Index first = 0;  // The centres in reach,
  Index count = 0;
  Row values;  // and their activations.

 private:
  [[nodiscard]] auto offsets() const { return positions_.segment(first, count).array() - coordinate_; }

  double direction_;
  double variance_;
  double cutoff_;
  double coordinate_ = 0;
  Row positions_;
  Row slopes_;
};

// Along x and along y.
using AxisBases = std::array<AxisBasis, 2>;

// Nothing, unless the model has Gaussians on a two-dimensional grid of centres.
std::optional<AxisBases> separableBasis(const Sheet& sheet, double cutoff);

// The sheet at each point. src/js/gtm/derived.ts has the same bits.
Matrix separableSheet(AxisBases bases, const Matrix& weights, const Matrix& points);

}  // namespace initlab
