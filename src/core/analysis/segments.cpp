// The map is cut into many small patches, around rows that are drawn at random. Neighbouring
// patches are then merged by Ward's method, which adds least to the variance within segments. That variance
// is of the rows' cells, so that a segment's rows are alike, and of their positions, so that it is compact.

#include "core/analysis/segments.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "core/analysis/groups.h"
#include "core/math/distances.h"
#include "core/math/rows.h"

namespace initlab {
namespace {

// More patches give finer borders, and take longer. There are several for each of the most segments.
constexpr Index kMostPatches = 400;
// A patch's mean is that of at most this many of its rows. Raising it steadies the means, and takes longer.
constexpr Index kRowsPerMean = 50;
// Ward's cost is divided by this plus the highest density on the border, up to the typical one. Raising it
// lets more segments span the sea.
constexpr double kEaseOfMergingAtSea = 0.25;

// Gives the distinct cells of rows that are drawn at random, so that patches have about equally many rows.
std::vector<int> drawSeedCells(const Density& density) {
  std::vector<int> seeds;
  std::vector<bool> isSeed(density.heights.size());
  for (const int cell : fixedSample(density.cells, density.cells.size())) {
    if (isSeed[cell]) continue;
    isSeed[cell] = true;
    seeds.push_back(cell);
    if (std::ssize(seeds) == kMostPatches) break;
  }
  return seeds;
}

// Gives each cell the number of its nearest seed, by a breadth-first search, so that each patch is connected.
Indices growPatches(const Density& density, const std::vector<int>& seeds) {
  Indices patches = Indices::Constant(density.heights.size(), -1);
  for (int patch = 0; patch < std::ssize(seeds); ++patch) patches[seeds[patch]] = patch;
  std::vector<int> queue = seeds;
  for (size_t at = 0; at < queue.size(); ++at) {
    const int cell = queue[at];
    for (const int next : density.neighboursOf(cell)) {
      if (next < 0 || patches[next] >= 0) continue;
      patches[next] = patches[cell];
      queue.push_back(next);
    }
  }
  return patches;
}

struct Border {
  int first = 0;
  int second = 0;
  // The highest density along it, over the typical one, and at most 1.
  double saddle = 0;
  // The cost of merging its two sides.
  double cost = 0;
};

std::vector<Border> findBorders(const Density& density, const Indices& patches) {
  std::map<std::pair<int, int>, double> saddles;
  for (int cell = 0; cell < patches.size(); ++cell) {
    for (const int next : density.neighboursOf(cell)) {
      if (next < 0 || patches[cell] >= patches[next]) continue;
      double& saddle = saddles[{patches[cell], patches[next]}];
      saddle = std::max(saddle, std::min(density.heightOf(cell) / density.typical, 1.0));
    }
  }
  std::vector<Border> borders;
  borders.reserve(saddles.size());
  for (const auto& [sides, saddle] : saddles) borders.push_back({sides.first, sides.second, saddle});
  return borders;
}

// Gives each patch's mean point and mean position side by side, with each part scaled to a total variance
// of 1.
Matrix meansOfPatches(const Space& space, const Matrix& x, const Matrix& positions,
                      const std::vector<std::vector<int>>& patchRows) {
  Matrix points(std::ssize(patchRows), space.dimensions());
  Matrix places(points.rows(), positions.cols());
  for (Index patch = 0; patch < points.rows(); ++patch) {
    const Indices all = Indices::Map(patchRows[patch].data(), std::ssize(patchRows[patch]));
    const Indices rows = fixedSample(all, kRowsPerMean);
    points.row(patch) = meanOfKnown(space.pointsOf(x, listOf(rows)));
    places.row(patch) = meanOfKnown(pickRows(positions, listOf(rows)));
  }
  for (Matrix* part : {&points, &places}) {
    const Row centre = meanOfKnown(*part);
    part->rowwise() -= centre;
    part->normalize();
  }
  Matrix means(points.rows(), points.cols() + places.cols());
  means << points, places;
  return means;
}

// Merges across the cheapest border until `count` groups are left. Gives each patch's group, by one of its
// patches.
Indices mergeByWard(Matrix means, Row sizes, std::vector<Border> borders, Index count) {
  const auto costOf = [&](const Border& border) {
    const double a = sizes[border.first];
    const double b = sizes[border.second];
    const double addedSquares =
        a * b / (a + b) *
        squaredDistance(rowData(means, border.first), rowData(means, border.second), means.cols());
    return addedSquares / (kEaseOfMergingAtSea + border.saddle);
  };
  for (Border& border : borders) border.cost = costOf(border);
  Indices groups = allRows(means.rows());
  for (Index left = means.rows(); left > count; --left) {
    const Border cheapest = *std::ranges::min_element(borders, {}, &Border::cost);
    const int whole = cheapest.first;
    const int part = cheapest.second;
    sizes[whole] += sizes[part];
    means.row(whole) += sizes[part] / sizes[whole] * (means.row(part) - means.row(whole));
    std::replace(groups.begin(), groups.end(), part, whole);
    for (Border& border : borders) {
      border.first = groups[border.first];
      border.second = groups[border.second];
      if (border.first == whole || border.second == whole) border.cost = costOf(border);
    }
    std::erase_if(borders, [](const Border& border) { return border.first == border.second; });
  }
  return groups;
}

}  // namespace

Indices findSegments(const Space& space, const Matrix& x, const Matrix& positions, const Density& density,
                     Index count) {
  const std::vector<int> seeds = drawSeedCells(density);
  const Index patchCount = std::ssize(seeds);
  Indices patches = growPatches(density, seeds);
  Indices rowPatches = density.cells;
  renumber(rowPatches, patches);
  const std::vector<std::vector<int>> patchRows = rowsOfGroups(rowPatches, patchCount);
  Row sizes(patchCount);
  for (Index patch = 0; patch < patchCount; ++patch)
    sizes[patch] = static_cast<double>(patchRows[patch].size());

  renumber(patches, mergeByWard(meansOfPatches(space, x, positions, patchRows), std::move(sizes),
                                findBorders(density, patches), count));
  return patches;
}

}  // namespace initlab
