#include "bindings/perceptron.h"

#include "bindings/reply.h"
#include "core/table/classifier_inputs.h"

namespace initlab::bindings {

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
  function("score", +[](In model, Matrix& x) { return reply([&] { return ask(score, model, x); }); });
  function("classify", +[](In model, Matrix& x) { return reply([&] { return ask(classify, model, x); }); });
}

}  // namespace initlab::bindings
