#include "core/analysis/density.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/math/product.h"
#include "core/math/rows.h"

namespace initlab {
namespace {

// The kernel must bridge the chance spaces between rows, so its deviation falls with the cube root of their
// number. Both are shares of the map's radius. Raising either joins more islands.
constexpr double kBandwidthFactor = 0.38;
constexpr double kLeastBandwidth = 0.015;
// The kernel is cut off at this many deviations, so that open sea has no height at all.
constexpr double kKernelCutoff = 4;
// The grid is this much wider than the map, so that the shore of an island at its edge still closes.
constexpr double kGridOverhang = 1.25;
// Raising either gives smoother shores, and takes longer.
constexpr double kCellsPerBandwidth = 4;
constexpr Index kMostCellsPerSide = 288;

// Gives the matrix that blurs along one axis. The bandwidth is in cells.
Matrix gaussianBlur(Index cells, double bandwidth) {
  Matrix blur(cells, cells);
  for (Index i = 0; i < cells; ++i) {
    for (Index j = 0; j < cells; ++j) {
      const double deviations = static_cast<double>(i - j) / bandwidth;
      blur(i, j) = std::abs(deviations) <= kKernelCutoff ? std::exp(-deviations * deviations / 2) : 0;
    }
  }
  return blur;
}

}  // namespace

std::array<int, 4> Density::neighboursOf(int cell) const {
  const auto width = static_cast<int>(heights.cols());
  const int column = cell % width;
  return {column > 0 ? cell - 1 : -1, column + 1 < width ? cell + 1 : -1, cell >= width ? cell - width : -1,
          cell + width < heights.size() ? cell + width : -1};
}

Density estimateDensity(const Matrix& positions) {
  const Index rows = positions.rows();
  const bool isLine = positions.cols() == 1;
  const double bandwidth = std::max(kBandwidthFactor / std::cbrt(static_cast<double>(rows)), kLeastBandwidth);
  const Index side =
      std::min(static_cast<Index>(2 * kGridOverhang / bandwidth * kCellsPerBandwidth), kMostCellsPerSide);
  const double radius = kGridOverhang * std::max(1.0, positions.lpNorm<Eigen::Infinity>());
  const auto cellAlong = [&](double coordinate) {
    return static_cast<Index>((coordinate / radius + 1) / 2 * static_cast<double>(side));
  };

  Matrix counts = Matrix::Zero(isLine ? 1 : side, side);
  Indices cells(rows);
  for (Index row = 0; row < rows; ++row) {
    const Index down = isLine ? 0 : cellAlong(-positions(row, 1));
    const Index across = cellAlong(positions(row, 0));
    counts(down, across) += 1;
    cells[row] = static_cast<int>(down * side + across);
  }

  const Matrix blur = gaussianBlur(side, bandwidth / (2 * kGridOverhang) * static_cast<double>(side));
  Density density{radius, multiply(counts, blur), std::move(cells)};
  if (!isLine) density.heights = multiply(blur, density.heights);
  Row aroundRows(rows);
  for (Index row = 0; row < rows; ++row) aroundRows[row] = density.heightOf(density.cells[row]);
  density.typical = quantile(std::move(aroundRows), 0.5);
  return density;
}

}  // namespace initlab
