#include "core/gtm/tiles.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace initlab {
namespace {

using Members = std::span<int>;

Row meanOf(const Matrix& nodes, Members members) {
  Row sum = Row::Zero(nodes.cols());
  for (const int node : members) sum += nodes.row(node);
  return sum / static_cast<double>(members.size());
}

int furthestFrom(const Row& point, const Matrix& nodes, Members members) {
  int furthest = members[0];
  double largest = 0;
  for (const int node : members) {
    const double distance = (nodes.row(node) - point).squaredNorm();
    if (distance > largest) {
      largest = distance;
      furthest = node;
    }
  }
  return furthest;
}

// Two power iterations from the furthest node: near enough to the group's principal axis.
Row longestDirection(const Matrix& nodes, Members members) {
  const Row mean = meanOf(nodes, members);
  Row direction = nodes.row(furthestFrom(mean, nodes, members)) - mean;
  for (int iteration = 0; iteration < 2; ++iteration) {
    const Row unit = direction.normalized();
    direction.setZero();
    for (const int node : members) direction += (nodes.row(node) - mean).dot(unit) * (nodes.row(node) - mean);
    direction /= std::max(direction.lpNorm<Eigen::Infinity>(), std::numeric_limits<double>::min());
  }
  return direction;
}

// Cuts the group across its longest direction, at a whole number of tiles, until tiles are left.
void arrange(const Matrix& nodes, Members members, size_t tileSize, Row& along) {
  if (members.size() <= tileSize) return;
  const Row direction = longestDirection(nodes, members);
  for (const int node : members) {
    const double position = nodes.row(node).dot(direction);
    along[node] = std::isnan(position) ? 0 : position;  // Sorting NaN is undefined.
  }
  const size_t half = (members.size() + tileSize - 1) / tileSize / 2 * tileSize;
  std::nth_element(members.begin(), members.begin() + static_cast<Index>(half), members.end(),
                   [&](int a, int b) { return along[a] < along[b]; });
  arrange(nodes, members.first(half), tileSize, along);
  arrange(nodes, members.subspan(half), tileSize, along);
}

}  // namespace

Tiles groupIntoTiles(const Matrix& nodes, Index tileSize) {
  const Index count = (nodes.rows() + tileSize - 1) / tileSize;
  Tiles tiles{Indices(nodes.rows()), Matrix(count, nodes.cols()), Row(count)};
  std::iota(tiles.order.begin(), tiles.order.end(), 0);
  const Members all(tiles.order.data(), nodes.rows());
  Row along(nodes.rows());
  arrange(nodes, all, tileSize, along);

  for (Index tile = 0; tile < count; ++tile) {
    const Members members = all.subspan(tile * tileSize, std::min(tileSize, nodes.rows() - tile * tileSize));
    const Row centre = meanOf(nodes, members);
    tiles.centres.row(tile) = centre;
    tiles.radii[tile] = (nodes.row(furthestFrom(centre, nodes, members)) - centre).norm();
  }
  return tiles;
}

}  // namespace initlab
