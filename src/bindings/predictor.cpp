// The questions that `initlab/predict` can ask.

#include "bindings/predictor.h"

#include "bindings/reply.h"
#include "core/predictor/explain.h"
#include "core/predictor/predict.h"

namespace initlab::bindings {

STRUCT(UnfamiliarCells, FIELD(rows), FIELD(columns))
STRUCT(PredictorAnswers, FIELD(labels), FIELD(probabilities), FIELD(values), FIELD(lower), FIELD(upper),
       FIELD(unfamiliar))
STRUCT(Contributions, FIELD(base), FIELD(values))

// A table that is moved into the core is left empty.
EMSCRIPTEN_BINDINGS(predictor) {
  function("cycleInputs", +[](In cycle) { return static_cast<int>(inputCount(read<Cycle>(cycle))); });
  function(
      "predict", +[](In model, Matrix& x) {
        return reply([&] { return predict(readPredictor(model), std::move(x)); });
      });
  function(
      "contributions", +[](In model, const Matrix& x, In players, int classIndex) {
        return reply([&] {
          return contributions(readPredictor(model), x, read<std::vector<int>>(players), classIndex);
        });
      });
}

}  // namespace initlab::bindings
