// Evaluates the sheet and its tangents at one latent point after another, in the model's space.

#pragma once

#include <optional>

#include "core/eigen.h"
#include "core/gtm/axis_basis.h"
#include "core/gtm/sheet.h"
#include "core/gtm/spline_basis.h"

namespace initlab {

class SheetProbe {
 public:
  // The sheet must outlive the probe. Activations below e^−cutoff may be left out.
  SheetProbe(const Sheet& sheet, double cutoff);

  // Gives L + 1 rows, which last until the next call. Row 0 is the sheet, and row l + 1 its derivative along
  // latent axis l.
  const Matrix& at(const Row& point);

 private:
  const Sheet& sheet_;
  Matrix weights_;
  std::optional<AxisBases> bases_;
  std::optional<SplineBasis> splines_;
  Matrix local_;
  // These are the weights summed along x, by activation in row 0 and by slope in row 1.
  Matrix strips_;
};

}  // namespace initlab
