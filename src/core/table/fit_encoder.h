#pragma once

#include "core/eigen.h"
#include "core/notices.h"
#include "core/table/encoder.h"
#include "core/table/table_options.h"

namespace initlab {

struct FittedEncoder {
  Encoder encoder;
  // Each encoded feature's standard deviation over its known cells. It is exactly 0 for a constant one.
  Row deviation;
  bool hasGaps = false;
  Notices notices;
};

// Infers the table's schema, and measures the means and scales that it calls for. x is not copied.
FittedEncoder fitEncoder(const Matrix& x, const EncoderOptions& options);

}  // namespace initlab
