// The design of the banded solver, for a separable basis. Φ is never formed, and as distant centres share no
// node, the M-step's system is banded.

#pragma once

#include <vector>

#include "core/gtm/axis_basis.h"
#include "core/gtm/design.h"
#include "core/math/skyline.h"

namespace initlab {

class GridDesign : public Design {
 public:
  GridDesign(const Sheet& sheet, const Mixture& mixture, const AxisBases& bases);

  [[nodiscard]] Matrix nodes(const Matrix& weights) const override;
  [[nodiscard]] Matrix transposeTimes(const Matrix& byNode) const override;
  [[nodiscard]] Matrix solve(const Row& mass, double penalty, const Matrix& b) const override;

 private:
  // Gives the end of the run of points that have the x of `start`.
  [[nodiscard]] Index columnEnd(Index start) const;
  [[nodiscard]] Skyline emptySystem() const;
  // Adds the part of ΦᵀGΦ that comes from one such run.
  void addColumn(Index start, Index end, const Row& mass, Skyline& system) const;

  AxisBases bases_;
  // These are the latent points of the active nodes.
  Matrix points_;
  // Centres further apart than this along a side share no node, to rounding.
  Index overlap_;
  // Only the centres near an active node are solved for, and then the bias. The others keep their weights.
  std::vector<int> unknowns_;
  // Each centre, and then the bias, has this many unknowns before it.
  Indices unknownsBefore_;
};

}  // namespace initlab
