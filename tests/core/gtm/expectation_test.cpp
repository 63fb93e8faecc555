#include "core/gtm/em/expectation.h"

#include "core/gtm/query/fill.h"
#include "core/gtm/query/landscape.h"
#include "core/gtm/query/project.h"
#include "core/math/rows.h"
#include "gtm/plain.h"

namespace initlab::testing {
namespace {

void checkAgainstPlain(Gtm model, const Matrix& x, double tolerance = 1e-10) {
  model.calibration.reset();
  // Without its regression, a map fills by its density alone.
  model.regression.reset();
  const PlainPosterior plain(model, x);
  const auto design = designOf(model.sheet, model.mixture);
  const Expectation fast = expect(model, *design, Observations(model.space, x));
  const Matrix mass = pickRows(plain.shares.colwise().sum().transpose(), listOf(design->activeNodes()));
  const Matrix moments = plainProduct(designMatrix(model.sheet, model.sheet.latent).transpose(), plain.sums);
  CHECK(relativeError(fast.statistics.mass, mass.transpose()) < tolerance);
  CHECK(relativeError(fast.statistics.moments, moments) < tolerance);
  CHECK(fast.statistics.squares == doctest::Approx(plain.squares).epsilon(tolerance));
  CHECK(fast.logLikelihood / fast.rows == doctest::Approx(plain.logDensity.mean()).epsilon(tolerance / 10));

  Locator locator(model);
  const Projection projection = project(locator, x);
  CHECK(relativeError(projection.means, plainProduct(plain.shares, model.sheet.latent)) < tolerance);
  CHECK(relativeError(projection.logDensity, plain.logDensity) < tolerance / 10);
  // A score is a difference of squared lengths over the variance, so it can be no more exact than they are.
  const double longest = sheetAt(model.sheet, model.sheet.latent).rowwise().squaredNorm().maxCoeff();
  const double rounding = std::numeric_limits<double>::epsilon() * longest / model.noise.variance;
  CHECK(relativeError(responsibilities(locator, x), plain.shares) < std::max(1e-10, rounding));
  CHECK(relativeError(fill(locator, x), plain.filled) < tolerance);
}

}  // namespace

TEST_CASE(
    "the E-step matches the plain one, for odd shapes, narrow and wide, whether few or all nodes count") {
  for (const Index rows : {3, 8, 77}) {
    for (const Index cols : {2, 7, 8, 13, 14, 41}) {
      const Matrix x = curvedSheet(rows, cols).array() + 2;
      Gtm model = initGtm(curvedSheet(50, cols, 1).array() + 2, gridOptions({9, 7}, {3, 2}));
      for (const double variance : {1e-4, 1e-2, 10.0}) {
        CAPTURE(rows);
        CAPTURE(cols);
        CAPTURE(variance);
        model.noise.variance = variance;
        checkAgainstPlain(model, x);
      }
    }
  }
}

TEST_CASE("the E-step matches the plain one on a folded map with many nodes") {
  const Matrix x = curvedSheet(150, 3);
  GtmOptions options = gridOptions({41, 39}, {4, 4});
  options.start = Start::kRandom;
  checkAgainstPlain(initGtm(x, options), x);
}

TEST_CASE("the E-step matches the plain one with node weights, gaps and a reduction, in any mix") {
  const Matrix whole = curvedSheet(40, 14).array() + 2;
  for (const Count reduce : {0, 4, 14}) {
    for (const Start start : {Start::kNeighbours, Start::kPca}) {
      GtmOptions options = neighbourOptions(reduce);
      options.start = start;
      Gtm model = initGtm(whole, options);
      for (const double share : {0.0, 0.05, 0.5}) {
        Matrix x = withGaps(whole.topRows(13), share);
        // Rows with the same gaps share their work.
        x.row(5) = x.row(2).array() + 0.1;
        for (const double variance : {1e-3, 0.3}) {
          CAPTURE(reduce);
          CAPTURE(share);
          CAPTURE(variance);
          model.noise.variance = variance;
          // A reduced model drops terms below 2e-9.
          checkAgainstPlain(model, x, reduce > 0 ? 1e-7 : 1e-10);
        }
      }
    }
  }
}

TEST_CASE("gaps in a reduced row are exact, however the variances along and across the axes compare") {
  const Matrix whole = curvedSheet(40, 14);
  Gtm model = initGtm(whole, neighbourOptions(4));
  const double across = model.space.reduction.value_or(Reduction{}).variance;
  for (const double ratio : {0.01, 1 - 1e-7, 1.0, 1 + 1e-9, 1 + 1e-7, 100.0}) {
    CAPTURE(ratio);
    model.noise.variance = ratio * across;
    checkAgainstPlain(model, withGaps(whole.topRows(13), 0.3), 1e-7);
  }
}

TEST_CASE("estimating the scores of all but the likeliest nodes hardly changes a broad posterior") {
  GtmOptions options;
  options.table.standardize = false;
  Gtm estimated = initGtm(noise(200, 300), options);
  estimated.calibration.reset();
  Gtm exact = estimated;
  exact.mixture.exactNodes.reset();
  const auto design = designOf(exact.sheet, exact.mixture);
  const Observations table(exact.space, withGaps(noise(20, 300, 2), 0.1));
  const Expectation expected = expect(exact, *design, table);
  const Expectation found = expect(estimated, *design, table);
  CHECK(found.logLikelihood != expected.logLikelihood);
  CHECK(std::abs(found.logLikelihood - expected.logLikelihood) < 0.01 * expected.rows);
  CHECK(relativeError(found.statistics.moments, expected.statistics.moments) < 0.02);
  CHECK(found.statistics.squares == doctest::Approx(expected.statistics.squares).epsilon(1e-3));
}

TEST_CASE("the E-step matches the plain one among tight clusters that are far apart") {
  const Matrix x = clusters(cyclingLabels(60, 3), 5, 1e3);
  checkAgainstPlain(initGtm(x, neighbourOptions()), x, 1e-7);
}

TEST_CASE("a landscape is normalised per node, also where every responsibility underflows") {
  const Matrix all = curvedSheet(100, 3);
  Gtm model = initGtm(all, gridOptions({7, 7}, {3, 3}));
  model.noise.variance = 1e-4;
  const Matrix x = all.topRows(11);
  const Row values = noise(1, 11, 4);
  const PlainPosterior plain(model, x);
  REQUIRE(plain.shares.colwise().sum().minCoeff() == 0);

  Matrix weights =
      PlainPosterior::exponential(plain.logShares.rowwise() - plain.logShares.colwise().maxCoeff());
  weights.array().rowwise() /= Row(weights.colwise().sum()).array();
  Locator locator(model);
  const Landscape result = landscape(locator, x, values, {});
  CHECK(relativeError(result.values, plainProduct(values, weights)) < 1e-10);
  CHECK(relativeError(result.mass, plain.shares.colwise().sum()) < 1e-10);

  const Indices labels = cyclingLabels(11, 3);
  Matrix members = Matrix::Zero(11, 3);
  for (Index i = 0; i < 11; ++i) members(i, labels[i]) = 1;
  CHECK(relativeError(classMap(locator, x, labels, {}).probabilities,
                      plainProduct(weights.transpose(), members)) < 1e-10);
}

}  // namespace initlab::testing
