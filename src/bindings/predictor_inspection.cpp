// The questions to a predictor that only the main entry can ask.

#include "bindings/predictor.h"
#include "bindings/reply.h"
#include "core/predictor/explain.h"
#include "core/predictor/predict.h"

namespace initlab::bindings {

STRUCT(Effect, FIELD(points), FIELD(values))

// A table that is moved into the core is left empty.
EMSCRIPTEN_BINDINGS(predictor_inspection) {
  function(
      "predictorRows", +[](In model, Matrix& x) {
        return reply([&] { return networkInputs(readPredictor(model), std::move(x)); });
      });
  function(
      "effect", +[](In model, Matrix& x, int column, int classIndex) {
        return reply([&] { return effect(readPredictor(model), std::move(x), column, classIndex); });
      });
}

}  // namespace initlab::bindings
