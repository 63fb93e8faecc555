// The questions that `initlab/predict` can ask.

#include "bindings/predictor.h"

#include <algorithm>

#include "bindings/reply.h"
#include "core/predictor/explain.h"
#include "core/predictor/predict.h"

namespace initlab::bindings {
namespace {

// Rows are often asked about one at a time, so the inverse of the last predictor's covariance is kept.
void reuseConditional(Background& background) {
  static Background last;
  if (!background.covariance) return;
  const double* cells = background.covariance->data();
  const bool isSame = last.covariance && last.covariance->rows() == background.covariance->rows() &&
                      std::equal(cells, cells + last.covariance->size(), last.covariance->data());
  if (!isSame) last = Background(background);
  background.conditional = last.conditional;
}

}  // namespace

Predictor readPredictor(const val& from) {
  Predictor model;
  answeringFields(model, [&](const char* name, auto& field) { readField(from, name, field); });
  if (model.background) reuseConditional(*model.background);
  return model;
}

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
