#pragma once

#include <vector>

#include "core/gtm/axis_basis.h"
#include "core/gtm/design.h"
#include "core/math/skyline.h"

namespace initlab {

// Φ for a separable basis. It is never held whole, and its system is banded.
class GridDesign : public Design {
 public:
  GridDesign(const Sheet& sheet, const Mixture& mixture, const AxisBases& bases);

  [[nodiscard]] Matrix nodes(const Matrix& weights) const override;
  [[nodiscard]] Matrix gather(const Matrix& byNode) const override;
  [[nodiscard]] Matrix solve(const Row& mass, double penalty, const Matrix& b) const override;

 private:
  // The end of the run of points that have the x of `start`.
  [[nodiscard]] Index columnEnd(Index start) const;
  [[nodiscard]] Skyline emptySystem() const;
  void addColumn(Index start, Index end, const Row& mass, Skyline& system) const;

  AxisBases bases_;
  Matrix points_;
  Index overlap_;  // Centres further apart than this along a side share no node, to rounding.
  // Only the centres near a live node are solved for, and then the bias. The others keep their weights.
  std::vector<int> unknowns_;
  Indices unknownsBefore_;  // For each centre, and for the bias.
};

}  // namespace initlab
