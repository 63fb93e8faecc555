#include "core/gtm/start/affinities.h"

#include <cmath>

#include "support.h"

namespace initlab::testing {

// On an evenly spaced ring every point has the same probabilities, so the joint ones show their perplexity.
TEST_CASE("the affinities sum to 1, and have the perplexity that was asked for") {
  constexpr Index kPoints = 200;
  Matrix ring(kPoints, 2);
  for (Index i = 0; i < kPoints; ++i) {
    const double angle = 2 * std::acos(-1.0) * static_cast<double>(i) / kPoints;
    ring.row(i) << std::cos(angle), std::sin(angle);
  }
  for (const double perplexity : {5.0, 20.0, 50.0}) {
    const SparseMatrix affinities =
        findAffinities(findNeighbourGraph(ring, neighboursFor(perplexity)), perplexity);
    double total = 0;
    double entropy = 0;
    for (const SparseMatrix::Entry& edge : affinities.row(0)) {
      const double probability = edge.value * kPoints;
      total += probability;
      if (probability > 0) entropy -= probability * std::log(probability);
    }
    CHECK(total == doctest::Approx(1));
    CHECK(std::exp(entropy) == doctest::Approx(perplexity).epsilon(0.01));
  }
}

}  // namespace initlab::testing
