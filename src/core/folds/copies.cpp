// Neighbours are sought within the leaves of random projection trees (Dasgupta and Freund, 2008).

#include "core/folds/copies.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "core/folds/disjoint_sets.h"
#include "core/math/distances.h"
#include "core/math/nearest.h"
#include "core/math/random.h"
#include "core/math/rows.h"
#include "core/math/select.h"

namespace initlab {
namespace {

// A leap multiplies the squared distance by this, and so the distance by 4. Raising it lets rougher copies
// fall on both sides of a fold.
constexpr double kLeap = 16;
// The most rows in a set of copies. Raising it takes larger clusters for copies, and slows the search.
constexpr Index kMostCopies = 30;
// A set also has at most one row in this many, as a larger share of a short table is one of its clusters.
// Raising it parts more of a short table's copies.
constexpr Index kRowsPerCopy = 10;
// This many neighbours beyond the copies show how many dimensions the points fill. Raising it steadies that
// estimate, and makes it less local.
constexpr Index kFurtherNeighbours = 10;
// Every pair in a leaf is compared. Raising this parts fewer copies, and slows the search.
constexpr Index kLeafSize = 256;
// A tree parts about one pair of copies in ten, so this many leave one in a thousand. Each takes as long
// again.
constexpr int kTrees = 3;
// About this many points decide whether the table has near copies at all. Raising it finds rarer ones, and
// slows every fit.
constexpr Index kSampledPoints = 512;
// Leaps must be this many times as common as the estimate for random points, which is rough: at 1, random
// points on a line get copies. Raising it misses more copies in tables of one or two dimensions.
constexpr double kLeastExcessOfLeaps = 2;

using Leaf = std::vector<int>;

// Halves the listed points along the line between two of them, until each part is small enough.
void splitIntoLeaves(const Matrix& points, std::span<int> listed, Random& random,
                     std::vector<double>& projections, std::vector<Leaf>& leaves) {
  const Index count = std::ssize(listed);
  if (count <= kLeafSize) {
    leaves.emplace_back(listed.begin(), listed.end());
    return;
  }
  const Index from = random.below(count);
  const Index to = (from + 1 + random.below(count - 1)) % count;
  const auto squaredDistanceTo = [&](int point, Index end) {
    return squaredDistance(rowData(points, point), rowData(points, listed[end]), points.cols());
  };
  // This difference is the projection on the line, but for a positive factor and a constant.
  for (const int point : listed)
    projections[point] = squaredDistanceTo(point, from) - squaredDistanceTo(point, to);
  selectRank(listed, count / 2, [&](int point) { return projections[point]; });
  splitIntoLeaves(points, listed.first(count / 2), random, projections, leaves);
  splitIntoLeaves(points, listed.subspan(count / 2), random, projections, leaves);
}

std::vector<Leaf> growTree(const Matrix& points, std::vector<int> listed, Seed seed) {
  Random random(seed);
  std::vector<double> projections(points.rows());
  std::vector<Leaf> leaves;
  splitIntoLeaves(points, listed, random, projections, leaves);
  return leaves;
}

// The neighbours of a leaf's points, and how many of each point's are its near copies.
struct LeafSearch {
  NeighbourGraph graph;
  Indices copies;
};

// Searches for the leaf's first `queries` points only.
LeafSearch searchLeaf(const Matrix& points, const Leaf& leaf, Index queries, const Indices& sizes,
                      Index mostRows, Index neighbours) {
  const Matrix members = pickRows(points, leaf);
  Indices leafSizes(members.rows());
  for (Index i = 0; i < members.rows(); ++i) leafSizes[i] = sizes[leaf[i]];
  const Nearest nearest = findNearest(members.topRows(queries), members,
                                      std::min(neighbours, members.rows() - 1), allRows(queries));
  LeafSearch search{{nearest, nearest.squaredDistances}, Indices(queries)};
  for (Index i = 0; i < queries; ++i)
    search.copies[i] = static_cast<int>(countNearCopies(search.graph, i, leafSizes, mostRows));
  return search;
}

// Among random points in d dimensions, a leap follows the nearest neighbour with probability kLeap^(−d/2).
// The neighbours beyond the copies give d (Levina and Bickel, 2004).
double chanceOfLeap(const NeighbourGraph& graph, Index point, Index copies) {
  const Index last = graph.neighbours.count - 1;
  double sumOfLogRatios = 0;
  for (Index rank = copies; rank < last; ++rank)
    sumOfLogRatios += std::log(graph.squaredDistances(point, last) / graph.squaredDistances(point, rank));
  if (!(sumOfLogRatios > 0)) return 0;
  const double halfDimension = static_cast<double>(last - copies) / sumOfLogRatios;
  return std::pow(kLeap, -halfDimension);
}

// Gives the most near copies that a sampled point has, or 0 if chance explains them. In one dimension a third
// of all random points have a leap, so leaps are evidence only in excess.
Index mostSampledCopies(const Matrix& points, const std::vector<Leaf>& leaves, const Indices& sizes,
                        Index mostRows) {
  const Index samplesPerLeaf = std::max<Index>(kSampledPoints / std::ssize(leaves), 1);
  Index most = 0;
  double observed = 0;
  double expected = 0;
  for (const Leaf& leaf : leaves) {
    const Indices order = fixedSample(Indices::Map(leaf.data(), std::ssize(leaf)), std::ssize(leaf));
    const Leaf shuffled(order.data(), order.data() + order.size());
    const Index queries = std::min(samplesPerLeaf, order.size());
    const auto [graph, copies] =
        searchLeaf(points, shuffled, queries, sizes, mostRows, mostRows + kFurtherNeighbours);
    most = std::max<Index>(most, copies.maxCoeff());
    for (Index i = 0; i < queries; ++i) {
      observed += copies[i] > 0 ? 1 : 0;
      expected += chanceOfLeap(graph, i, copies[i]);
    }
  }
  // The excess must pass three standard errors. The count is like Poisson's, but leaps come in pairs, which
  // doubles its variance.
  const double standardError = std::sqrt(2 * (expected + 1));
  return observed > kLeastExcessOfLeaps * expected + 3 * standardError ? most : 0;
}

// `distinct` lists the rows that equal no earlier one. `sets` has joined each to the rows that equal it.
void joinNearCopies(const Matrix& points, const std::vector<int>& distinct, const Indices& sizes,
                    Index mostRows, DisjointSets& sets) {
  const int trees = std::ssize(distinct) <= kLeafSize ? 1 : kTrees;
  std::vector<Leaf> leaves = growTree(points, distinct, 0);
  const Index sampledCopies = mostSampledCopies(points, leaves, sizes, mostRows);
  if (sampledCopies == 0) return;
  // A search takes time in proportion to its neighbours, so it allows for only twice the copies of the
  // sample.
  const Index neighbours = std::min(2 * sampledCopies + 1, mostRows);
  for (int tree = 0; tree < trees; ++tree) {
    if (tree > 0) leaves = growTree(points, distinct, tree);
    for (const Leaf& leaf : leaves) {
      const auto [graph, copies] = searchLeaf(points, leaf, std::ssize(leaf), sizes, mostRows, neighbours);
      for (Index i = 0; i < copies.size(); ++i) {
        for (Index rank = 0; rank < copies[i]; ++rank)
          sets.join(leaf[i], leaf[graph.neighbours(i, rank)], mostRows);
      }
    }
  }
}

}  // namespace

Index countNearCopies(const NeighbourGraph& graph, Index point, const Indices& sizes, Index mostRows) {
  Index copies = 0;
  Index rows = sizes[point];
  for (Index rank = 0; rank + 1 < graph.neighbours.count; ++rank) {
    rows += sizes[graph.neighbours(point, rank)];
    if (rows > mostRows) break;
    if (graph.squaredDistances(point, rank + 1) > kLeap * graph.squaredDistances(point, rank))
      copies = rank + 1;
  }
  return copies;
}

Index mostCopiesAmong(Index rows) { return std::clamp<Index>(rows / kRowsPerCopy, 2, kMostCopies); }

Indices findCopies(const Matrix& points) {
  const Index rows = points.rows();
  const Index mostRows = mostCopiesAmong(rows);
  const DistinctRows distinct = findDistinctRows(points, rows);
  const auto firstEqual = [&](int row) { return distinct.firsts[distinct.numbers[row]]; };
  Indices sizes = Indices::Zero(rows);
  for (int row = 0; row < rows; ++row) ++sizes[firstEqual(row)];

  DisjointSets sets(rows);
  for (int row = 0; row < rows; ++row) {
    if (sizes[firstEqual(row)] <= mostRows) sets.join(row, firstEqual(row), mostRows);
  }
  if (distinct.firsts.size() > 2) joinNearCopies(points, distinct.firsts, sizes, mostRows, sets);
  return sets.firsts();
}

}  // namespace initlab
