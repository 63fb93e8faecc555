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
  void addSplines(const SplineBasis& splines, const Row& point);
  void addSeparable(AxisBases& bases, const Row& point);
  void addRadial(const Row& point);
  // Adds a combination of `count` consecutive rows to one row of the result.
  void addTo(Index row, const double* factors, const double* rows, Index count);

  const Sheet& sheet_;
  Matrix weights_;
  std::optional<AxisBases> bases_;
  std::optional<SplineBasis> splines_;
  Matrix local_;
  // The weights summed along x, by activation in row 0 and by slope in row 1.
  Matrix strips_;
};

}  // namespace initlab
