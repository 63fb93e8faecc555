#include "core/table/classifier_inputs.h"

#include <utility>

#include "core/errors.h"
#include "core/table/cells.h"

namespace initlab {

Matrix classifierInputs(const Encoder& encoder, Matrix x) {
  x = encoder.transform(std::move(x));
  if (!hasGaps(x)) return x;
  if (encoder.features() == 0) {
    failTable(ErrorCode::kInvalidTable,
              "has gaps, but the model has no column means to fill them with; train it on a table first");
  }
  fillGaps(x, encoder.scaling.mean);
  return x;
}

}  // namespace initlab
