#include "core/predictor/fit/growth.h"

#include <numeric>

#include "core/math/linear_algebra.h"
#include "core/predictor/explain.h"
#include "core/predictor/fit/readout.h"
#include "core/predictor/fit/trainer.h"
#include "core/predictor/predict.h"
#include "support.h"

namespace initlab::testing {
namespace {

Row productTargets(const Matrix& x, Index classes) {
  Row targets(x.rows());
  for (Index i = 0; i < x.rows(); ++i) {
    const double value = x(i, 0) * x(i, 1);
    targets[i] = classes > 0 ? static_cast<double>(static_cast<Index>(2 * std::abs(value)) % classes) : value;
  }
  return targets;
}

}  // namespace

TEST_CASE("a number's last layer is the ridge regression's, with more rows than units and with fewer") {
  for (const auto& [rows, units] : {std::pair(150, 4), std::pair(10, 30)}) {
    const Matrix x = noise(rows, units);
    const Examples examples(x, productTargets(x, 0), 0);
    SparseNetwork network;
    for (int j = 0; j < units; ++j) network.units.push_back({.kind = kLinearKind, .terms = {{j, 1}}});
    ReadoutSolver solver(examples, network, units);
    const Row penalties = Row::Constant(units, 30);
    Random random(1);
    const Row determined =
        solver.prepare(drawRowSample(examples, solver.residuals(), rows, random), penalties);
    solver.solve(penalties);

    const Matrix gram = plainProduct(x.transpose(), x);
    Matrix ridge = plainProduct(x.transpose(), examples.targets.transpose());
    Matrix hat = gram;
    for (Matrix* right : {&ridge, &hat})
      REQUIRE(solvePositiveDefinite(gram + 30 * Matrix::Identity(units, units), *right));
    CHECK(relativeError(network.readout, ridge.transpose()) < 1e-4);
    CHECK(relativeError(determined, hat.diagonal().transpose()) < 1e-4);
  }
}

TEST_CASE("a sample's derivatives add up to about the table's, and it has every badly fitted row") {
  const Matrix x = noise(2000, 1);
  const Examples examples(x, Row::Zero(x.rows()), 2);
  Matrix residuals = Matrix::Constant(x.rows(), 1, 0.001);
  residuals.topRows(20).setConstant(0.5);
  Random random(1);
  const RowSample sample = drawRowSample(examples, residuals, 200, random);
  CHECK(sample.examples.rows() <= 200);
  CHECK(sample.examples.cell(19, 0) == examples.cell(19, 0));
  double total = 0;
  for (const Strip& strip : sample.residuals) total += std::accumulate(strip.begin(), strip.end(), 0.0);
  CHECK(std::abs(total / residuals.sum() - 1) < 0.01);
}

TEST_CASE("a grown network's layers give its scores, and a shuffle leaves the examples as they were") {
  const Matrix x = noise(150, 3);
  for (const Index classes : {0, 2, 3}) {
    Examples examples(x, productTargets(x, classes), classes);
    Growth growth(examples, {.features = {0, 1, 2}, .rounds = 3, .width = 40});
    growth.runAllRounds();
    const SparseNetwork& network = growth.network();
    const Matrix cuts = network.cutsOfLayers();
    CHECK(cuts.rows() > 0);
    CHECK(relativeError(SparseLayers(network.toLayers(3), cuts).scores(x), network.scores(examples)) < 1e-4);
    SparseNetwork doubled = network;
    doubled.add(network, 1);
    CHECK(relativeError(doubled.scores(examples), 2 * network.scores(examples)) < 1e-4);

    Matrix reversed = x;
    reversed.col(1).head(kStripSize).reverseInPlace();
    reversed.col(1).tail(x.rows() - kStripSize).reverseInPlace();
    const Matrix expected =
        network.scores(Examples(reversed, examples.targets, classes)) - network.scores(examples);
    CHECK(relativeError(network.changeOnShuffling(examples, {0, 1, 2}, 1, x.rows()), expected) < 1e-4);
    CHECK(examples.strips == growth.examples().strips);
  }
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

TEST_CASE("a predictor reads a date, pooled levels, a skewed column and gaps, and explains itself") {
  constexpr Index kRows = 120;
  Matrix x = noise(kRows, 4);
  PredictorTarget target;
  target.values.resize(kRows);
  for (Index i = 0; i < kRows; ++i) {
    x(i, 0) = static_cast<double>(i) * 86'400'000;
    x(i, 1) = static_cast<double>(i % 12);
    x(i, 2) = std::exp(2 * x(i, 2));
    target.values[i] = x(i, 1) + x(i, 3);
    if (i % 8 == 0) x(i, 3) = std::nan("");
  }
  target.transform = Transform{0, 0, 5};
  target.isTransformInferred = true;
  target.holdOut.times = x.col(0).transpose();
  EncoderOptions options;
  options.levels = {{}, {.length = 12, .pooled = 9}, {}, {}};
  options.dates = {0};
  PredictorTrainer trainer(x, target, options);
  while (trainer.step()) continue;
  const PredictorFit fit = trainer.result();
  CHECK(fit.validation.split == Split::kTime);
  CHECK(fit.validation.error < fit.validation.baseline / 3);

  Matrix asked = x.topRows(4);
  asked(1, 1) = kUnseenLevel;
  asked(2, 2) = 1e9;
  asked.row(3).setConstant(std::nan(""));
  const Contributions shares = contributions(fit.model, asked, {0, 1, 2, 3}, 0);
  const Row totals = shares.values.rowwise().sum().transpose().array() + shares.base;
  CHECK(relativeError(totals, predict(fit.model, asked).values) < 1e-12);
  CHECK(effect(fit.model, asked, 1, 0).points.size() == 12);
}

}  // namespace initlab::testing
