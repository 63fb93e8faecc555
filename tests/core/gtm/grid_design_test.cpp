#include "core/gtm/design.h"
#include "core/math/rows.h"
#include "gtm/plain.h"

namespace initlab::testing {

TEST_CASE("a separable design multiplies and solves as the whole matrix would") {
  GtmOptions options = neighbourOptions();
  options.latent = Sides{26, 19};
  options.centres = Sides{19, 13};
  const Gtm model = initGtm(clusters(cyclingLabels(60, 3), 3, 10), options);
  const auto design = designOf(model.sheet, model.mixture);
  REQUIRE(design->matrix() == nullptr);
  REQUIRE(design->activeNodes().size() < model.sheet.latent.rows() / 2);
  const Matrix whole = designMatrix(model.sheet, pickRows(model.sheet.latent, listOf(design->activeNodes())));
  const Matrix weights = noise(whole.cols(), 3);
  const Matrix byNode = noise(whole.rows(), 3);
  const Matrix moments = plainProduct(whole.transpose(), byNode);
  CHECK(relativeError(design->nodes(weights), plainProduct(whole, weights)) < 1e-14);
  CHECK(relativeError(design->transposeTimes(byNode), moments) < 1e-14);

  const Row mass = noise(1, whole.rows()).cwiseAbs();
  Matrix system = plainProduct(whole.transpose(), whole.array().colwise() * mass.transpose().array());
  system.diagonal().head(model.sheet.centres.rows()).array() += 0.5;
  invert(system);
  // The centres that barely reach a node are left out of the system.
  CHECK(relativeError(plainProduct(whole, design->solve(mass, 0.5, moments)),
                      plainProduct(whole, plainProduct(system, moments))) < 1e-3);
}

}  // namespace initlab::testing
