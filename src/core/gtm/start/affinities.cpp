#include "core/gtm/start/affinities.h"

#include <algorithm>
#include <cmath>

#include "core/math/simd.h"

namespace initlab {
namespace {

// The logarithm of the Gaussian's precision is sought in this range, which runs from an even spread to all on
// the nearest. The bisections find the precision within 0.04%.
constexpr double kLeastLogPrecision = -8;
constexpr double kMostLogPrecision = 16;
constexpr int kBisections = 16;
// A smaller term would be lost when an affinity is rounded to single precision.
constexpr double kLeastExponent = -100;

// `distances` are squared, and rising.
Row conditionalProbabilities(Row distances, double perplexity) {
  distances.array() -= distances[0];
  const double mean = distances.mean();
  if (mean > 0) distances /= mean;
  Row probabilities(distances.size());
  double low = kLeastLogPrecision;
  double high = kMostLogPrecision;
  for (int step = 0; step < kBisections; ++step) {
    const double middle = (low + high) / 2;
    const double precision = std::exp(middle);
    probabilities = -precision * distances;
    simd::exponentiate(probabilities.data(), probabilities.size(), kLeastExponent);
    const double total = probabilities.sum();
    probabilities /= total;
    const double entropy = std::log(total) + precision * probabilities.dot(distances);
    (entropy > std::log(perplexity) ? low : high) = middle;
  }
  return probabilities;
}

}  // namespace

double perplexityFor(Index points, const NeighbourStartOptions& options) {
  const double supported = static_cast<double>(points) / options.pointsPerPerplexity;
  const double wanted = options.perplexity.value_or(options.defaultPerplexity.at(points));
  return std::min(std::max(supported, options.leastPerplexity), wanted);
}

Index neighboursFor(double perplexity, const NeighbourStartOptions& options) {
  return static_cast<Index>(options.neighboursPerPerplexity * perplexity) + 1;
}

std::vector<Edge> findAffinities(const NeighbourGraph& graph, double perplexity) {
  const Nearest& neighbours = graph.neighbours;
  const Index count = neighbours.count;
  Matrix conditional(graph.points(), count);
  for (Index i = 0; i < graph.points(); ++i)
    conditional.row(i) = conditionalProbabilities(graph.squaredDistances.row(i), perplexity);

  std::vector<Edge> edges;
  for (int i = 0; i < graph.points(); ++i) {
    for (Index k = 0; k < count; ++k) {
      const int j = neighbours(i, k);
      Index back = 0;
      while (back < count && neighbours(j, back) != i) ++back;
      const bool isMutual = back < count;
      if (isMutual && j < i) continue;
      const double sum = conditional(i, k) + (isMutual ? conditional(j, back) : 0);
      edges.push_back({i, j, static_cast<float>(sum / static_cast<double>(2 * graph.points()))});
    }
  }
  return edges;
}

}  // namespace initlab
