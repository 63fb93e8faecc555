// The sea is lowered from the highest cell down, and two hills become one where they first meet, unless that
// saddle is much lower than both.

#include "core/analysis/watershed.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "core/folds/disjoint_sets.h"
#include "core/math/order.h"

namespace initlab {
namespace {

// Two hills are one if the saddle between them is this share of the lower one, or of the typical density.
// Raising it parts more islands.
constexpr double kJoiningSaddle = 0.4;
// A hill of a few rows may be chance. The root of a height, in rows, has a standard error of about a third,
// so a hill must rise this far above its saddle on that scale, unless the saddle is under this share of it.
// Raising either joins more lone rows to the shore. Without them, clean clusters often leave a row at sea.
constexpr double kLeastRootRise = 1;
constexpr double kOpenWater = 0.1;

// Gives the cells that have any height. Those of equal height keep their order.
Indices highestCellsFirst(const Density& density) {
  std::vector<int> cells;
  std::vector<double> depths;
  for (int cell = 0; cell < density.heights.size(); ++cell) {
    if (!(density.heightOf(cell) > 0)) continue;
    cells.push_back(cell);
    depths.push_back(-density.heightOf(cell));
  }
  Indices order = ascendingOrder(Row::Map(depths.data(), std::ssize(depths)));
  for (int& place : order) place = cells[place];
  return order;
}

// Whether two hills that meet at this saddle are one. `hill` is the height of the lower.
bool areOneHill(double hill, double saddle, double typical, double detail) {
  const bool isChance =
      saddle >= kOpenWater * hill && std::sqrt(hill) - std::sqrt(saddle) < kLeastRootRise / detail;
  // A taller hill counts as of the typical height, or a pile of equal rows would be an island within its own.
  const double countedHill = std::min(hill, typical * detail);
  return isChance || saddle >= std::pow(kJoiningSaddle, 1 / detail) * countedHill;
}

}  // namespace

Indices findPeaks(const Density& density, double detail) {
  // Cells go by their rank in height, so the first of a hill's set is its peak.
  const Indices cells = highestCellsFirst(density);
  const auto heightAt = [&](int rank) { return density.heightOf(cells[rank]); };
  DisjointSets hills(std::ssize(cells));
  // The rank of each cell that has risen from the sea, or −1.
  std::vector<int> ranks(density.heights.size(), -1);
  std::vector<int> risen;
  for (int rank = 0; rank < std::ssize(cells); ++rank) {
    ranks[cells[rank]] = rank;
    risen.clear();
    for (const int neighbour : density.neighboursOf(cells[rank])) {
      if (neighbour >= 0 && ranks[neighbour] >= 0) risen.push_back(ranks[neighbour]);
    }
    if (risen.empty()) continue;
    // The cell joins the hill of its highest neighbour, and is a saddle to any other that it touches.
    hills.join(rank, std::ranges::min(risen));
    for (const int neighbour : risen) {
      const int peak = hills.find(rank);
      const int otherPeak = hills.find(neighbour);
      if (peak == otherPeak) continue;
      const double lowerHill = heightAt(std::max(peak, otherPeak));
      if (areOneHill(lowerHill, heightAt(rank), density.typical, detail)) hills.join(peak, otherPeak);
    }
  }

  Indices peaks = Indices::Constant(density.heights.size(), -1);
  for (int rank = 0; rank < std::ssize(cells); ++rank) peaks[cells[rank]] = cells[hills.find(rank)];
  return peaks;
}

}  // namespace initlab
