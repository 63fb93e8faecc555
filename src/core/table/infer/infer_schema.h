#pragma once

#include "core/eigen.h"
#include "core/math/moments.h"
#include "core/notices.h"
#include "core/table/schema.h"
#include "core/table/table_options.h"

namespace initlab {

// Makes every guess about a table's numbers, where the options leave room for one. The rules are in
// missing_codes.h, tails.h and units.h. `summary` is that of x.
Schema inferSchema(const Matrix& x, const ColumnSummary& summary, const EncoderOptions& options,
                   Notices& notices);

}  // namespace initlab
