#include "core/gtm/start/affinities.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/math/simd.h"

namespace initlab {
namespace {

// Newton's method takes this many steps, without which a map errs 7% more. Raising it brings each point
// nearer to the perplexity.
constexpr int kNewtonSteps = 3;
// The graph has this many neighbours for each unit of perplexity, where t-SNE's usual is 3. At 2, small
// islands break up. Raising it cuts off less of each point's Gaussian, and adds edges to every step of the
// layout.
constexpr double kNeighboursPerPerplexity = 2.5;

// Gives probabilities in proportion to exp(−β × distance). The distances are squared, and rising. Newton's
// method seeks ln β, in which the entropy has the slope −β² × the distances' variance.
Row conditionalProbabilities(Row distances, double perplexity) {
  distances.array() -= distances[0];
  const double scale = distances.mean();
  if (scale > 0) distances /= scale;
  // A smaller term would be lost when an affinity is rounded to single precision.
  const double leastExponent = std::log(std::numeric_limits<float>::min());
  Row probabilities(distances.size());
  // β starts at about its value for evenly spaced distances.
  double precision = static_cast<double>(distances.size()) / perplexity;
  for (int step = 0; step <= kNewtonSteps; ++step) {
    probabilities = -precision * distances;
    simd::exponentiate(probabilities.data(), probabilities.size(), leastExponent);
    const double total = probabilities.sum();
    probabilities /= total;
    const double mean = probabilities.dot(distances);
    const double variance = probabilities.dot(distances.cwiseAbs2()) - mean * mean;
    if (!(variance > 0)) break;
    const double excessEntropy = std::log(total / perplexity) + precision * mean;
    // The entropy levels off at both ends, where a full step would overshoot.
    precision *= std::exp(std::clamp(excessEntropy / (precision * precision * variance), -1.0, 1.0));
  }
  return probabilities;
}

}  // namespace

Index neighboursFor(double perplexity) {
  return static_cast<Index>(std::ceil(kNeighboursPerPerplexity * perplexity));
}

SparseMatrix findAffinities(const NeighbourGraph& graph, double perplexity) {
  perplexity = std::min(perplexity, static_cast<double>(graph.neighbours.count) / kNeighboursPerPerplexity);
  // Half of the joint probability comes from each end.
  SparseMatrix halves(graph.points());
  halves.reserve(graph.squaredDistances.size());
  for (Index i = 0; i < graph.points(); ++i) {
    const Row probabilities = conditionalProbabilities(graph.squaredDistances.row(i), perplexity);
    for (Index rank = 0; rank < probabilities.size(); ++rank)
      halves.add(graph.neighbours(i, rank), probabilities[rank] / static_cast<double>(2 * graph.points()));
    halves.endRow();
  }
  return halves.plusTransposed();
}

}  // namespace initlab
