// The density is a Gaussian kernel estimate on a grid. The sea is lowered from the highest cell down, and two
// hills become one where they first meet, unless that saddle is much lower than both.

#include "core/analysis/islands.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include "core/math/distances.h"
#include "core/math/product.h"
#include "core/math/rows.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

// The kernel must bridge the chance spaces between rows, so its deviation falls with the cube root of their
// number. All three are shares of the map's radius.
constexpr double kBandwidthFactor = 0.38;
constexpr double kLeastBandwidth = 0.015;
constexpr double kMostBandwidth = 0.09;
constexpr double kCellsPerBandwidth = 2;
// The kernel is cut off at this many deviations, so that open sea has no height at all.
constexpr double kKernelReach = 4;

// Two hills are one island if the saddle between them is this share of the lower one, or of the typical
// density.
constexpr double kJoiningSaddle = 0.4;
// A hill of a few rows may be chance. The root of a height, in rows, has a standard error of about a third,
// so a hill must rise this far above its saddle on that scale, unless the saddle is under this share of it.
constexpr double kLeastRootRise = 1;
constexpr double kOpenWater = 0.1;
// A row is at sea if the density there is below this share of its island's peak, and of the typical density.
constexpr double kSeaLevel = 0.02;
// So are the rows of a hill that has fewer than this many, unless that is much of a very short table.
constexpr double kFewestRows = 5;
constexpr double kFewestRowsShare = 0.1;

struct Density {
  // The grid is square.
  Matrix heights;
  // Each row's cell, as a place in the heights' data.
  Indices cells;
  // This is the median over the rows of the height of their cell.
  double typical = 0;
};

Density estimateDensity(const Matrix& positions) {
  const Index rows = positions.rows();
  const double bandwidth =
      std::clamp(kBandwidthFactor / std::cbrt(static_cast<double>(rows)), kLeastBandwidth, kMostBandwidth);
  const auto side = static_cast<Index>(2 * kCellsPerBandwidth / bandwidth);
  const double radius = std::max(1.0, positions.lpNorm<Eigen::Infinity>());
  const auto cellAlong = [&](Index row, Index axis) {
    const double coordinate = axis < positions.cols() ? positions(row, axis) / radius : 0;
    return std::min(static_cast<Index>((coordinate + 1) / 2 * static_cast<double>(side)), side - 1);
  };
  Density density{Matrix::Zero(side, side), Indices(rows)};
  for (Index row = 0; row < rows; ++row) {
    density.cells[row] = static_cast<int>(cellAlong(row, 0) * side + cellAlong(row, 1));
    ++density.heights.data()[density.cells[row]];
  }

  Matrix blur(side, side);
  for (Index i = 0; i < side; ++i) {
    for (Index j = 0; j < side; ++j) {
      const double away = static_cast<double>(i - j) / kCellsPerBandwidth;
      blur(i, j) = std::abs(away) <= kKernelReach ? std::exp(-away * away / 2) : 0;
    }
  }
  density.heights = multiply(multiply(blur, density.heights), blur);

  Row aroundRows(rows);
  for (Index row = 0; row < rows; ++row) aroundRows[row] = density.heights.data()[density.cells[row]];
  density.typical = quantile(std::move(aroundRows), 0.5);
  return density;
}

// Gives the places of the positive values, from the highest down. Equal values keep their order.
std::vector<int> highestFirst(const double* values, Index count) {
  std::vector<int> order;
  for (int place = 0; place < count; ++place) {
    if (values[place] > 0) order.push_back(place);
  }
  const auto comesBefore = [&](int a, int b) {
    return values[a] != values[b] ? values[a] > values[b] : a < b;
  };
  // A heap takes a tenth of the code of std::sort.
  std::make_heap(order.begin(), order.end(), comesBefore);
  std::sort_heap(order.begin(), order.end(), comesBefore);
  return order;
}

// A union-find forest of the cells that have risen from the sea, in which each root is an island's peak.
class Watershed {
 public:
  Watershed(const Density& density, double detail)
      : heights_(density.heights.data()),
        side_(static_cast<int>(density.heights.rows())),
        joiningSaddle_(std::pow(kJoiningSaddle, 1 / detail)),
        tallestHill_(density.typical * detail),
        leastRootRise_(kLeastRootRise / detail),
        above_(density.heights.size(), kSubmerged) {
    for (const int cell : highestFirst(heights_, density.heights.size())) raise(cell);
  }

  int peakOf(int cell) {
    while (above_[cell] != cell) cell = above_[cell] = above_[above_[cell]];
    return cell;
  }

 private:
  static constexpr int kSubmerged = -1;

  void raise(int cell) {
    const int column = cell % side_;
    const int beside[] = {column > 0 ? cell - 1 : -1, column < side_ - 1 ? cell + 1 : -1, cell - side_,
                          cell + side_};
    const auto hasRisen = [&](int other) {
      return other >= 0 && other < side_ * side_ && above_[other] != kSubmerged;
    };
    int uphill = cell;
    for (const int other : beside) {
      if (hasRisen(other) && (uphill == cell || heights_[other] > heights_[uphill])) uphill = other;
    }
    above_[cell] = uphill;
    for (const int other : beside) {
      if (hasRisen(other)) meet(peakOf(cell), peakOf(other), heights_[cell]);
    }
  }

  void meet(int lower, int higher, double saddle) {
    if (heights_[lower] > heights_[higher]) std::swap(lower, higher);
    const double hill = heights_[lower];
    const bool isChance = saddle >= kOpenWater * hill && std::sqrt(hill) - std::sqrt(saddle) < leastRootRise_;
    if (isChance || saddle >= joiningSaddle_ * std::min(hill, tallestHill_)) above_[lower] = higher;
  }

  const double* heights_;
  int side_;
  double joiningSaddle_;
  // A taller hill counts as this tall, or a pile of equal rows would be an island within its own.
  double tallestHill_;
  double leastRootRise_;
  std::vector<int> above_;
};

Indices findCentralRows(const Matrix& positions, const Indices& labels, const std::vector<double>& sizes) {
  const Index islands = std::ssize(sizes);
  Matrix means = Matrix::Zero(islands, positions.cols());
  for (Index row = 0; row < labels.size(); ++row) {
    if (const int island = labels[row]; island >= 0)
      simd::addScaled(rowData(means, island), 1 / sizes[island], rowData(positions, row), means.cols());
  }
  Indices centralRows = Indices::Zero(islands);
  Row least = Row::Constant(islands, std::numeric_limits<double>::infinity());
  for (int row = 0; row < labels.size(); ++row) {
    const int island = labels[row];
    if (island < 0) continue;
    const double distance = squaredDistance(rowData(positions, row), rowData(means, island), means.cols());
    if (distance >= least[island]) continue;
    least[island] = distance;
    centralRows[island] = row;
  }
  return centralRows;
}

}  // namespace

Islands findIslands(const Matrix& positions, double detail) {
  const Density density = estimateDensity(positions);
  const double* heights = density.heights.data();
  const Index cellCount = density.heights.size();
  Watershed watershed(density, detail);

  // At first an island goes by its peak's cell.
  Indices labels(positions.rows());
  Row rowsByPeak = Row::Zero(cellCount);
  for (Index row = 0; row < labels.size(); ++row) {
    const int peak = watershed.peakOf(density.cells[row]);
    const bool isOnLand = heights[density.cells[row]] >= kSeaLevel * std::min(heights[peak], density.typical);
    labels[row] = isOnLand ? peak : -1;
    if (isOnLand) ++rowsByPeak[peak];
  }

  const double fewest = std::min(kFewestRows, kFewestRowsShare * static_cast<double>(labels.size()));
  std::vector<int> islandByPeak(cellCount, -1);
  std::vector<double> sizes;
  for (const int peak : highestFirst(rowsByPeak.data(), cellCount)) {
    if (rowsByPeak[peak] < fewest) break;
    islandByPeak[peak] = static_cast<int>(sizes.size());
    sizes.push_back(rowsByPeak[peak]);
  }
  for (int& label : labels) label = label < 0 ? -1 : islandByPeak[label];
  return {labels, findCentralRows(positions, labels, sizes)};
}

}  // namespace initlab
