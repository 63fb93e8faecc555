#include "bindings/reply.h"
#include "bindings/table.h"
#include "core/perceptron/trial.h"
#include "core/table/classifier_inputs.h"

namespace initlab::bindings {

ENUM(Method, NAME(kRandom, "random"); NAME(kPair, "pair"); NAME(kCentroid, "centroid");
     NAME(kFisher, "fisher"); NAME(kZero, "zero"))
ENUM(Keep, NAME(kLast, "last"); NAME(kBest, "best"); NAME(kAverage, "average"))

STRUCT(PerceptronOptions, FIELD(method), FIELD(seed), fields(value.table, visit))
STRUCT(TrainingState, FIELD(keep), FIELD(rows), FIELD(epoch), FIELD(position), FIELD(mistakes),
       FIELD(updates), FIELD(converged), FIELD(current), FIELD(kept), FIELD(summed), FIELD(held))
STRUCT(Perceptron, FIELD(weights), FIELD(anchors), fields(value.encoder, visit), FIELD(seed),
       fields(value.notices, visit), FIELD(training))
STRUCT(PerceptronRule, FIELD(rate), FIELD(maxEpochs), FIELD(maxUpdates), FIELD(shuffle), FIELD(keep))
STRUCT(PerceptronProgress, FIELD(epoch), FIELD(mistakes))
STRUCT(PerceptronTraining, FIELD(model), FIELD(stopReason), FIELD(epochs), FIELD(updates), FIELD(mistakes),
       FIELD(lastRow))
STRUCT(TrialOptions, FIELD(methods), FIELD(holdOut))
STRUCT(HeldOutErrors, FIELD(initialError), FIELD(finalError), FIELD(baseline), FIELD(rows))
STRUCT(Trial, FIELD(seed), FIELD(initialError), FIELD(finalError), FIELD(updates), FIELD(epochs),
       FIELD(converged), FIELD(heldOut))

namespace {

// Reads no more of the model than a question needs.
auto ask(auto question, In model, Matrix& x) {
  return question(read<Matrix>(model["weights"]), classifierInputs(read<Encoder>(model), std::move(x)));
}

}  // namespace

// A table that is moved into the core is left empty.
EMSCRIPTEN_BINDINGS(perceptron) {
  function(
      "initializeWeights", +[](const Matrix& data, In labels, In options) {
        return reply(
            [&] { return initializeWeights(data, read<Labels>(labels), read<PerceptronOptions>(options)); });
      });
  function(
      "initPerceptron", +[](Matrix& x, In labels, In options) {
        return reply([&] {
          return initPerceptron(std::move(x), read<Labels>(labels), read<PerceptronOptions>(options));
        });
      });
  bindTrainer<PerceptronTrainer>("PerceptronTrainer");
  function(
      "perceptronTrainer", +[](In given, Matrix& x, In labels, In rule) {
        return reply([&] {
          auto model = read<Perceptron>(given);
          readyForTraining(model, x);
          return handleTo<PerceptronTrainer>(std::move(model), x, read<Labels>(labels),
                                             read<PerceptronRule>(rule));
        });
      });
  emscripten::class_<TrialRunner>("TrialRunner")
      .function(
          "run", +[](TrialRunner& runner, In number) {
            return reply([&] { return runner.run(read<Count>(number)); });
          });
  function(
      "trialRunner", +[](const Matrix& x, In labels, In options) {
        return reply([&] {
          return handleTo<TrialRunner>(x, read<Labels>(labels), read<TrialOptions>(options),
                                       read<PerceptronOptions>(options), read<PerceptronRule>(options));
        });
      });
  function("score", +[](In model, Matrix& x) { return reply([&] { return ask(score, model, x); }); });
  function("classify", +[](In model, Matrix& x) { return reply([&] { return ask(classify, model, x); }); });
}

}  // namespace initlab::bindings
