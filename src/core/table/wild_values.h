#pragma once

#include <vector>

#include "core/eigen.h"
#include "core/notices.h"
#include "core/table/encoder.h"
#include "core/table/units.h"
#include "core/table/wording.h"

namespace initlab {

// Gives the encoder, which has its levels, its gap codes and fences, and says what they act on.
void findWildValues(const Matrix& x, const ColumnSummary& extent, const Units& units,
                    const ColumnNames& names, Encoder& encoder, Notices& notices);

}  // namespace initlab
