#include "core/network/train.h"

#include "core/network/initialize.h"
#include "core/network/inspect.h"
#include "support.h"

namespace initlab::testing {

TEST_CASE("a network learns from every start that breaks symmetry, in batches of one pass or of two") {
  const Indices labels = cyclingLabels(kPassRows + 44, 3);
  const Matrix x = clusters(labels, 2, 6);
  EncoderOptions table;
  table.standardize = true;
  using enum NetworkMethod;
  for (const NetworkMethod method : {kNormal, kLecun, kGlorot, kHe, kOrthogonal, kPairs}) {
    for (const Count batch : {Count{32}, Count{x.rows()}}) {
      const Network start = initNetwork(x, labels, table, {{6, 5}, Activation::kTanh, method, {}, 1, 1});
      NetworkTrainer trainer(start, x, labels, {0.1, batch, 4, true});
      while (trainer.step()) {
      }
      const NetworkTraining run = trainer.result();
      CHECK(run.stopReason == NetworkStop::kLimit);
      const NetworkInspection after = inspectNetwork(run.model, x, labels);
      CHECK(after.loss < inspectNetwork(start, x, labels).loss);
      const auto wrong = (classifyNetwork(run.model, x).array() != labels.array()).count();
      CHECK(after.error == static_cast<double>(wrong) / static_cast<double>(x.rows()));
    }
  }
}

}  // namespace initlab::testing
