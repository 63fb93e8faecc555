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

double penalisedLikelihood(const Gtm& model, const Matrix& x) {
  Locator locator(model);
  return project(locator, x).logDensity.sum() -
         model.prior / 2 * centredWeights(model).topRows(model.centres.rows()).squaredNorm();
}

}  // namespace

TEST_CASE("the block size changes only rounding") {
  const Matrix x = curvedSheet(203, 5);
  const Gtm start = initGtm(x, gridOptions({8, 8}, {3, 3}));
  const Gtm whole = train(start, x, 5);
  for (const Index blockRows : {1, 7, 64})
    CHECK(relativeError(train(start, x, 5, blockRows).nodes, whole.nodes) < 1e-11);
}

TEST_CASE("a split run equals a straight one") {
  const Matrix x = curvedSheet(150, 24).array() + 1000;
  const Gtm start = initGtm(x, gridOptions({8, 8}, {3, 3}));
  const Gtm split = train(train(start, x, 2), x, 4);
  const Gtm straight = train(start, x, 6);
  CHECK(split.weights == straight.weights);
  CHECK(split.noiseVariance == straight.noiseVariance);
}

TEST_CASE("after a neighbour start, an iteration on a long table must gain up to four times as much") {
  Gtm model = initGtm(curvedSheet(40, 3), islandOptions(0));
  CHECK(defaultTolerance(model, 40) == doctest::Approx(0.015));
  CHECK(defaultTolerance(model, 15'000) == doctest::Approx(0.015));
  CHECK(defaultTolerance(model, 30'000) == doctest::Approx(0.03));
  CHECK(defaultTolerance(model, 1'000'000) == doctest::Approx(0.06));
  model.mixing.reset();
  CHECK(defaultTolerance(model, 1'000'000) == 1e-4);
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
        GtmOptions options = islandOptions(reduce);
        options.start = start;
        options.prior = prior;
        Gtm model = initGtm(x, options);
        // With no outliers set aside and a low floor, EM is free to move both the sheet and the noise.
        model.ordinary.reset();
        model.noiseFloor = 1e-4;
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
      Row expected(model.latent.rows());
      for (Index k = 0; k < expected.size(); ++k) {
        const Row z = model.latent.row(k);
        const Matrix jacobian =
            (reconstruct(model, steps.rowwise() + z) - reconstruct(model, (-steps).rowwise() + z)) /
            (2 * kStep);
        const Matrix metric = plainProduct(jacobian, jacobian.transpose());
        expected[k] = std::sqrt(dimensions == 1 ? metric(0, 0)
                                                : metric(0, 0) * metric(1, 1) - metric(0, 1) * metric(0, 1));
      }
      CHECK(relativeError(magnification(model, model.latent), expected) < 1e-7);
    }
  }
}

TEST_CASE("samples have the model's own mean and covariance") {
  Matrix x = curvedSheet(100, 3).array() + 4;
  x.col(1) *= 3;
  GtmOptions options = gridOptions({5, 5}, {3, 3});
  options.table.standardize = true;
  Gtm model = initGtm(x, options);
  model.noiseVariance = 0.5;
  const Matrix rows = sampleRows(model, 40'000, 1);
  Matrix expected = covariance(model.nodes) * 24 / 25;
  expected.diagonal() += model.noiseVariance * model.encoder.scaling.scale.cwiseAbs2().transpose();
  CHECK(relativeError(rows.colwise().mean(), model.nodes.colwise().mean()) < 0.003);
  CHECK(relativeError(covariance(rows), expected) < 0.02);
}

TEST_CASE("samples of a weighted, reduced model have its own mean and covariance") {
  const Gtm model = initGtm(curvedSheet(40, 4).array() + 4, islandOptions(2));
  const Row mixing = model.mixing.value_or(Row());
  const Reduction reduction = model.reduction.value_or(Reduction{});
  const Row mean = plainProduct(mixing, model.nodes);
  const Matrix centred = model.nodes.rowwise() - mean;
  Matrix expected =
      plainProduct(centred.transpose(), centred.array().colwise() * mixing.transpose().array()) +
      (model.noiseVariance - reduction.variance) * plainProduct(reduction.axes.transpose(), reduction.axes);
  expected.diagonal().array() += reduction.variance;
  const Matrix rows = sampleRows(model, 40'000, 1);
  CHECK(relativeError(rows.colwise().mean(), mean) < 0.003);
  CHECK(relativeError(covariance(rows), expected) < 0.02);
}

}  // namespace initlab::testing
