// The space that a map works in. A row of the user's table is encoded into centred features, and those of a
// wide table are then reduced to a few axes. The sheet, the noise and all of EM are in this space, and this
// is the only file of the map that knows how the encoder scales.

#pragma once

#include <optional>

#include "core/eigen.h"
#include "core/gtm/reduction.h"
#include "core/math/rows.h"
#include "core/table/encoder.h"

namespace initlab {

struct Space {
  // Gives d: the number of features, or of a reduction's axes.
  [[nodiscard]] Index dimensions() const { return reduction ? reduction->axes.rows() : encoder.features(); }

  // Takes the listed rows of the user's table to points of the space. Without a reduction their gaps are
  // still NaN, and with one they are fitted roughly, which is enough for a start.
  [[nodiscard]] Matrix pointsOf(const Matrix& x, RowList rows) const;
  // Takes points of the space to encoded rows.
  [[nodiscard]] Matrix toEncoded(Matrix points) const;
  // Takes points of the space to features in the user's units.
  [[nodiscard]] Matrix toUserUnits(Matrix points) const;

  // Gives the scaling that takes a table with no gaps to the space, or null if that needs more than a
  // scaling.
  [[nodiscard]] const Scaling* plainScaling() const;
  // Gives the logarithm of what each feature is divided by as it is encoded.
  [[nodiscard]] Row logScales() const;

  // Users see and store a sheet's weights as Netlab does: with a column for each feature, and unless the
  // encoder standardises, with the features' mean in the bias. These two convert, the second only without a
  // reduction.
  [[nodiscard]] Matrix toPublicWeights(Matrix weights) const;
  [[nodiscard]] Matrix fromPublicWeights(Matrix weights) const;
  // Rounds weights as storing and reading them would. A second trip then changes no bit
  // under rounding to even, so a run that is saved and resumed equals a straight one.
  [[nodiscard]] Matrix roundedAsStored(Matrix weights) const;

  Encoder encoder;
  std::optional<Reduction> reduction;
};

}  // namespace initlab
