#include "core/predictor/growth.h"

#include <numeric>

#include "core/math/linear_algebra.h"
#include "core/predictor/fit.h"
#include "core/predictor/readout.h"
#include "support.h"

namespace initlab::testing {
namespace {

Examples examplesOf(const Matrix& x, const Row& targets, Index classes) {
  std::vector<int> rows(x.rows());
  std::iota(rows.begin(), rows.end(), 0);
  return {x, targets, classes, rows};
}

Row productTargets(const Matrix& x, Index classes) {
  Row targets(x.rows());
  for (Index i = 0; i < x.rows(); ++i) {
    const double value = x(i, 0) * x(i, 1);
    targets[i] = classes > 0 ? static_cast<double>(static_cast<Index>(2 * std::abs(value)) % classes) : value;
  }
  return targets;
}

}  // namespace

TEST_CASE("a number's last layer is the ridge regression's") {
  const Matrix x = noise(150, 4);
  const Examples examples = examplesOf(x, productTargets(x, 0), 0);
  SparseNetwork network;
  for (int j = 0; j < 4; ++j) network.units.push_back({.kind = kLinearKind, .terms = {{j, 1}}});
  network.readout = Matrix::Zero(1, 4);
  ReadoutSolver solver(examples, network);
  const Row penalties = Row::Constant(4, 30);
  const Row determined = solver.factor(penalties);
  solver.solve(penalties);

  const Matrix gram = plainProduct(x.transpose(), x);
  Matrix ridge = plainProduct(x.transpose(), examples.targets.transpose());
  Matrix hat = gram;
  for (Matrix* right : {&ridge, &hat})
    REQUIRE(solvePositiveDefinite(gram + 30 * Matrix::Identity(4, 4), *right));
  CHECK(relativeError(network.readout, ridge.transpose()) < 1e-4);
  CHECK(relativeError(determined, hat.diagonal().transpose()) < 1e-4);
}

TEST_CASE("a grown network's layers give its scores, and a shuffle leaves the examples as they were") {
  const Matrix x = noise(150, 3);
  for (const Index classes : {0, 2, 3}) {
    Examples examples = examplesOf(x, productTargets(x, classes), classes);
    Growth growth(examples, 40, 3, 1);
    while (!growth.isGrown()) growth.runRound();
    const SparseNetwork& network = growth.network();
    CHECK(relativeError(finalScores(network.toLayers(3), Activation::kRelu, x), network.scores(examples)) <
          1e-4);

    Matrix reversed = x;
    reversed.col(1).head(kStripSize).reverseInPlace();
    reversed.col(1).tail(x.rows() - kStripSize).reverseInPlace();
    const Matrix expected =
        network.scores(examplesOf(reversed, examples.targets, classes)) - network.scores(examples);
    CHECK(relativeError(network.changeOnShuffling(examples, cyclingLabels(3, 3), 1, x.rows()), expected) <
          1e-4);
    CHECK(examples.strips == growth.examples().strips);
  }
}

TEST_CASE("rows that are joined by equality or by groups share a fold") {
  Matrix x = noise(60, 2);
  x.row(1) = x.row(2);
  const Indices groups = cyclingLabels(60, 20);
  const Folds dealt = dealFolds(x, groups, Row::Zero(60), 0, Random(1).permutation(60), true);
  CHECK(dealt.clusterCount == 19);
  CHECK(dealt.folds[21] == dealt.folds[42]);
  for (Index row = 20; row < 60; ++row) CHECK(dealt.folds[row] == dealt.folds[row - 20]);
  CHECK(dealt.folds.maxCoeff() == 4);
}

TEST_CASE("a predictor of the fewest rows, with a gap, runs to its end") {
  Matrix x = noise(5, 2);
  x(0, 1) = std::nan("");
  for (const Index classes : {0, 2}) {
    PredictorTarget target;
    target.values = cyclingLabels(5, 2).cast<double>();
    target.classes = classes;
    PredictorTrainer trainer(x, target, {});
    while (trainer.step()) continue;
    const PredictorFit fit = trainer.result();
    CHECK(fit.validation.rows.size() == 5);
    const PredictorAnswers answers = predict(fit.model, x);
    CHECK(answers.labels.size() + answers.values.size() == 5);
    CHECK((answers.probabilities.allFinite() && answers.upper.allFinite()));
  }
}

}  // namespace initlab::testing
