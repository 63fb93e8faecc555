// Decides how many latent dimensions, latent points and centres a new map has, from the options and the
// table, and places those points.

#pragma once

#include <optional>

#include "core/eigen.h"
#include "core/gtm/options.h"

namespace initlab {

// The nodes and the centres along each side of a grid, or the number of each on a curve or in a random
// sample.
struct SheetSize {
  Sides latent;
  Sides centres;
};

// Refuses sizes that disagree or are past a limit. Gives the number of latent dimensions, if the options say
// it.
std::optional<Index> checkSheetOptions(Index features, const GtmOptions& options);

// Gives the number of latent dimensions, with a notice if the rows cannot fill them, or fill only a line.
Index chooseDimensions(Index rank, std::optional<Index> asked, Notices& notices);

// Fills in, for a flat start, the sizes that the options leave open.
SheetSize flatSheetSize(const Matrix& x, const GtmOptions& options, Index dimensions);

// Does the same for the finer sheet of radial basis functions that is fitted to a layout.
SheetSize fineSheetSize(const GtmOptions& options, Index dimensions);

// Gives the sheet its latent points, centres and basis.
void placeBasis(const SheetSize& size, Index dimensions, Index features, const GtmOptions& options,
                Random& random, Sheet& sheet);

}  // namespace initlab
