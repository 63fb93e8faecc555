#include "core/gtm/design.h"

#include "core/math/rows.h"
#include "gtm/plain.h"

namespace initlab::testing {

TEST_CASE("leaving out the centres at sea hardly changes the step on land") {
  GtmOptions options = neighbourOptions();
  options.latent = Sides{26, 19};
  options.centres = Sides{19, 13};
  const Gtm model = initGtm(clusters(cyclingLabels(60, 3), 3, 10), options);
  const auto design = designOf(model.sheet, model.mixture);
  REQUIRE(design->activeNodes().size() < model.sheet.latent.rows() / 2);
  const Matrix whole = designMatrix(model.sheet, pickRows(model.sheet.latent, listOf(design->activeNodes())));
  const Matrix byNode = noise(whole.rows(), 3);
  const Matrix moments = plainProduct(whole.transpose(), byNode);

  const Row mass = noise(1, whole.rows()).cwiseAbs();
  Matrix system = plainProduct(whole.transpose(), whole.array().colwise() * mass.transpose().array());
  system.diagonal().head(model.sheet.centres.rows()).array() += 0.5;
  invert(system);
  const Matrix step = design->step(mass, 0.5, moments, model.sheet.weights, model.noise);
  CHECK((step.rowwise().squaredNorm().array() == 0).any());
  CHECK(relativeError(plainProduct(whole, step), plainProduct(whole, plainProduct(system, moments))) < 1e-3);
}

}  // namespace initlab::testing
