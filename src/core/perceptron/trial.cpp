#include "core/perceptron/trial.h"

namespace initlab {

Trial runTrial(const Matrix& x, const Labels& labels, PerceptronOptions start, const PerceptronRule& rule,
               Count run) {
  const auto error = [&](const Perceptron& model) {
    return static_cast<double>(countErrors(model.weights, x, labels, x.rows())) /
           static_cast<double>(x.rows());
  };
  start.seed = deriveSeed(start.seed, run);
  const Perceptron model = initPerceptron(x, labels, start);
  PerceptronTrainer trainer(model, x, labels, rule);
  while (trainer.step()) {
  }
  const PerceptronTraining end = trainer.result();
  return {start.seed,  error(model), error(end.model),
          end.updates, end.epochs,   end.stopReason == StopReason::kConverged};
}

}  // namespace initlab
