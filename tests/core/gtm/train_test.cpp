#include "core/gtm/train.h"

#include "core/gtm/query/mapping.h"
#include "core/gtm/query/project.h"
#include "gtm/plain.h"

namespace initlab::testing {
namespace {

Gtm train(const Gtm& model, const Matrix& x, Count iterations, Index blockRows = kBlockRows) {
  GtmTrainer trainer(model, x, {iterations, 0, 0, blockRows});
  while (trainer.step()) {
  }
  return trainer.result().model;
}

GtmTraining trainToConvergence(const Gtm& model, const Matrix& x, std::optional<double> tolerance = {}) {
  GtmRule rule;
  rule.tolerance = tolerance;
  GtmTrainer trainer(model, x, rule);
  while (trainer.step()) {
  }
  return trainer.result();
}

double penalisedLikelihood(const Gtm& model, const Matrix& x) {
  Locator locator(model);
  return project(locator, x).logDensity.sum() -
         model.sheet.prior / 2 * model.sheet.weights.topRows(model.sheet.centres.rows()).squaredNorm();
}

}  // namespace

TEST_CASE("the block size changes only rounding") {
  const Matrix x = curvedSheet(203, 5);
  const Gtm start = initGtm(x, gridOptions({8, 8}, {3, 3}));
  const Gtm whole = train(start, x, 5);
  for (const Index blockRows : {1, 7, 64})
    CHECK(relativeError(nodesOf(train(start, x, 5, blockRows)), nodesOf(whole)) < 1e-11);
}

TEST_CASE("a run that is split, and stored half-way, equals a straight one") {
  for (const double offset : {0.3, 1000.0, 1e9}) {
    CAPTURE(offset);
    const Matrix x = curvedSheet(150, 24).array() + offset;
    const Gtm start = initGtm(x, gridOptions({8, 8}, {3, 3}));
    Gtm stored = train(start, x, 2);
    stored.sheet.weights = stored.space.fromPublicWeights(stored.space.toPublicWeights(stored.sheet.weights));
    const Gtm split = train(stored, x, 4);
    const Gtm straight = train(start, x, 6);
    CHECK(split.sheet.weights == straight.sheet.weights);
    CHECK(split.noise.variance == straight.noise.variance);
  }
}

TEST_CASE("training stops at the first iteration that gains less than the tolerance") {
  constexpr double kTolerance = 0.01;
  const Matrix x = curvedSheet(80, 3);
  GtmOptions options = gridOptions({8, 8}, {3, 3});
  // With no prior, the penalised likelihood is the one that is reported.
  options.prior = 0;
  const GtmTraining run = trainToConvergence(initGtm(x, options), x, kTolerance);
  const std::vector<double>& curve = run.logLikelihood;
  REQUIRE(run.stopReason == StopReason::kConverged);
  REQUIRE(curve.size() > 2);
  for (size_t i = 1; i < curve.size(); ++i)
    CHECK((curve[i] - curve[i - 1] < kTolerance) == (i + 1 == curve.size()));
}

TEST_CASE("the tolerance rule alone says how soon a map stops, whichever start made it") {
  const Matrix x = curvedSheet(60, 3);
  for (const Start start : {Start::kNeighbours, Start::kPca}) {
    GtmOptions options = neighbourOptions();
    options.start = start;
    Gtm model = initGtm(x, options);
    model.convergence.toleranceRule = ToleranceRule::kScaled;
    const Count sooner = trainToConvergence(model, x).iterations;
    model.convergence.toleranceRule = ToleranceRule::kFixed;
    CHECK(sooner < trainToConvergence(model, x).iterations);
  }
}

TEST_CASE("a default map stops after an M-step that gains little, unless a tolerance is given") {
  const Matrix x = curvedSheet(60, 3);
  const Gtm model = initGtm(x, {});
  CHECK(trainToConvergence(model, x).iterations == 1);
  GtmTrainer trainer(model, x, {200, defaultTolerance(ToleranceRule::kScaled, 3)});
  while (trainer.step()) {
  }
  CHECK(trainer.result().iterations > 1);
}

TEST_CASE("only a floor that is a guard earns a notice") {
  for (const NoiseFloorKind kind : {NoiseFloorKind::kGuard, NoiseFloorKind::kValidated}) {
    Noise noise{2, 1, kind};
    Notices notices;
    noise.setVariance(0.5, notices);
    CHECK(noise.variance == 1);
    CHECK(notices.codes.empty() == (kind == NoiseFloorKind::kValidated));
    noise.setVariance(3, notices);
    CHECK(notices.codes.empty());
  }
}

TEST_CASE("the penalised likelihood never falls, even with a singular system or the noise at its floor") {
  // Width 0 makes the basis functions nearly equal, and without a prior their weights grow huge.
  const auto bases = {std::pair{Basis::kGaussian, 1.0}, {Basis::kGaussian, 0.0}, {Basis::kTps, 1.0}};
  for (const Index rows : {5, 80}) {
    for (const double prior : {0.0, 0.1, 100.0}) {
      for (const auto& [basis, width] : bases) {
        const Matrix x = curvedSheet(rows, 3);
        GtmOptions options = gridOptions({8, 8}, {6, 6});
        options.prior = prior;
        options.basis = basis;
        options.width = width;
        Gtm model = initGtm(x, options);
        for (int iteration = 0; iteration < 20; ++iteration) {
          const double before = penalisedLikelihood(model, x);
          model = train(model, x, 1);
          CHECK(penalisedLikelihood(model, x) >= before - 1e-9 * std::abs(before));
        }
      }
    }
  }
}

TEST_CASE("the penalised likelihood never falls with node weights, gaps and a reduction, in any mix") {
  for (const Count reduce : {0, 3}) {
    for (const Start start : {Start::kNeighbours, Start::kPca}) {
      for (const double prior : {0.0, 1.0}) {
        const Matrix x = withGaps(curvedSheet(40, 8), 0.25);
        GtmOptions options = neighbourOptions(reduce);
        options.start = start;
        options.prior = prior;
        Gtm model = initGtm(x, options);
        // With no outliers set aside and a low floor, EM is free to move both the sheet and the noise.
        model.calibration.reset();
        model.noise.floor = 1e-4;
        double before = penalisedLikelihood(model, x);
        for (int iteration = 0; iteration < 8; ++iteration) {
          model = train(model, x, 1);
          const double after = penalisedLikelihood(model, x);
          CHECK(after > before);
          before = after;
        }
      }
    }
  }
}

TEST_CASE("magnification matches finite differences, in the user's units") {
  Matrix x = curvedSheet(100, 4);
  x.col(0) *= 100;
  for (const Basis basis : {Basis::kGaussian, Basis::kTps, Basis::kR4logr}) {
    for (const Index dimensions : {1, 2}) {
      GtmOptions options = gridOptions(Sides(dimensions, 7), Sides(dimensions, 3));
      options.basis = basis;
      options.table.standardize = true;
      const Gtm model = train(initGtm(x, options), x, 3);
      constexpr double kStep = 1e-5;
      const Matrix steps = kStep * Matrix::Identity(dimensions, dimensions);
      Row expected(model.sheet.latent.rows());
      for (Index k = 0; k < expected.size(); ++k) {
        const Row z = model.sheet.latent.row(k);
        const Matrix jacobian =
            (reconstruct(model, steps.rowwise() + z) - reconstruct(model, (-steps).rowwise() + z)) /
            (2 * kStep);
        const Matrix metric = plainProduct(jacobian, jacobian.transpose());
        expected[k] = std::sqrt(dimensions == 1 ? metric(0, 0)
                                                : metric(0, 0) * metric(1, 1) - metric(0, 1) * metric(0, 1));
      }
      CHECK(relativeError(magnification(model, model.sheet.latent), expected) < 1e-7);
    }
  }
}

TEST_CASE("samples have the model's own mean and covariance") {
  Matrix x = curvedSheet(100, 3).array() + 4;
  x.col(1) *= 3;
  GtmOptions options = gridOptions({5, 5}, {3, 3});
  options.table.standardize = true;
  Gtm model = initGtm(x, options);
  model.noise.variance = 0.5;
  const Matrix rows = sampleRows(model, 40'000, 1);
  Matrix expected = covariance(nodesOf(model)) * 24 / 25;
  expected.diagonal() += model.noise.variance * model.space.encoder.scaling.scale.cwiseAbs2().transpose();
  CHECK(relativeError(rows.colwise().mean(), nodesOf(model).colwise().mean()) < 0.003);
  CHECK(relativeError(covariance(rows), expected) < 0.02);
}

TEST_CASE("samples of a weighted, reduced model have its own mean and covariance") {
  const Gtm model = initGtm(curvedSheet(40, 4).array() + 4, neighbourOptions(2));
  const Row mixing = model.mixture.proportions.value_or(Row());
  const Reduction reduction = model.space.reduction.value_or(Reduction{});
  const Row mean = plainProduct(mixing, nodesOf(model));
  const Matrix centred = nodesOf(model).rowwise() - mean;
  Matrix expected =
      plainProduct(centred.transpose(), centred.array().colwise() * mixing.transpose().array()) +
      (model.noise.variance - reduction.variance) * plainProduct(reduction.axes.transpose(), reduction.axes);
  expected.diagonal().array() += reduction.variance;
  const Matrix rows = sampleRows(model, 40'000, 1);
  CHECK(relativeError(rows.colwise().mean(), mean) < 0.003);
  CHECK(relativeError(covariance(rows), expected) < 0.02);
}

}  // namespace initlab::testing
