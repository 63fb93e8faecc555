#include "bindings/reply.h"
#include "bindings/table.h"
#include "core/predictor/fit.h"

namespace initlab::bindings {

STRUCT(ClassCalibration, FIELD(temperature), FIELD(smoothing))
STRUCT(NumberCalibration, FIELD(mean), FIELD(scale), FIELD(transform), FIELD(lift), FIELD(lowest),
       FIELD(highest), FIELD(spread), FIELD(reach))
STRUCT(Predictor, fields(value.inputs.encoder, visit), visit("bounds", value.inputs.bounds),
       visit("flagged", value.inputs.flagged), FIELD(layers), FIELD(forClasses), FIELD(forNumber),
       FIELD(seed), fields(value.notices, visit))
STRUCT(PredictorTarget, FIELD(values), FIELD(classes), FIELD(transform), FIELD(isTransformInferred),
       FIELD(groups), FIELD(seed))
STRUCT(PredictorProgress, FIELD(step), FIELD(steps))
STRUCT(PredictorValidation, FIELD(error), FIELD(baseline), FIELD(linear), FIELD(rows), FIELD(predictions),
       FIELD(importance))
STRUCT(PredictorFit, FIELD(model), FIELD(validation), FIELD(stopReason))
STRUCT(PredictorAnswers, FIELD(labels), FIELD(probabilities), FIELD(values), FIELD(lower), FIELD(upper))

// A table that is moved into the core is left empty.
EMSCRIPTEN_BINDINGS(predictor) {
  bindTrainer<PredictorTrainer>("PredictorTrainer");
  function(
      "predictorTrainer", +[](const Matrix& x, In target, In options) {
        return reply([&] {
          return handleTo<PredictorTrainer>(x, read<PredictorTarget>(target), read<EncoderOptions>(options));
        });
      });
  function(
      "predictorRows", +[](In model, Matrix& x) {
        return reply([&] { return read<Predictor>(model).inputs.rowsOf(std::move(x)); });
      });
  function(
      "predict", +[](In model, Matrix& x) {
        return reply([&] { return predict(read<Predictor>(model), std::move(x)); });
      });
}

}  // namespace initlab::bindings
