#pragma once

#include <optional>

#include "core/eigen.h"
#include "core/gtm/axis_basis.h"
#include "core/gtm/sheet.h"

namespace initlab {

// The sheet and its tangents at one point after another, in the space that the model works in.
class SheetProbe {
 public:
  // Activations below e^−cutoff may be left out.
  SheetProbe(const Sheet& sheet, double cutoff);

  // Row 0 is the sheet, and row l + 1 its derivative along latent axis l.
  const Matrix& at(const Row& point);

 private:
  const Sheet& sheet_;
  Matrix weights_;
  std::optional<AxisBases> bases_;
  Matrix local_;
  Matrix strips_;  // The weights summed along x, by activation and by slope.
};

}  // namespace initlab
