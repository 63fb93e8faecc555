// The force on a point is the slope of a potential, the sum of its weights with all the points. That is found
// on a mesh: the points' mass is spread over the nodes by cubic B-splines, convolved with the kernel, and
// read back by the same splines.
//
// The kernel is a mixture of Gaussians. For the powers p = 1 and 2,
//
//   (1 + r²)⁻ᵖ = ∫ tᵖ e⁻ᵗ exp(−t r²) d(ln t),
//
// and the trapezoid rule needs only one Gaussian for each doubling of the width. So the convolution is a sum
// over the levels of a Gaussian pyramid, each with half as many nodes a side as the last.

#include "core/math/tsne_repulsion.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numbers>
#include <numeric>
#include <span>
#include <vector>

#include "core/math/tsne_simd.h"

namespace initlab {
namespace {

using simd::Quad;
using Mesh = Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

// The distance between the finest mesh's nodes, where the kernel's width is 1. Raising it saves time, and
// weakens the force between close points, which then clump.
constexpr double kSpacing = 0.4;
// A layout that would need more nodes than this gets a wider spacing.
constexpr double kMostNodes = 1e6;
// A node takes as long as this many pairs, so a few scattered points are summed pair by pair.
constexpr double kPairsPerNode = 16;
// A unit mass that is spread over a level and blurred is read back as this at its own place, on average over
// its places among the nodes.
constexpr float kLevelPeak = 0.128F;

double powerOf(Tail tail) { return tail == Tail::kLight ? 2 : 1; }

Repulsion sumOverPairs(const PlaneVectors& positions, Tail tail) {
  const Index count = positions.rows();
  Repulsion repulsion{PlaneVectors(count, 2)};
  for (Index first = 0; first < count; first += 4) {
    const Index lanes = std::min<Index>(4, count - first);
    Quad x{};
    Quad y{};
    for (Index lane = 0; lane < lanes; ++lane) {
      x[lane] = positions(first + lane, 0);
      y[lane] = positions(first + lane, 1);
    }
    Quad forceX{};
    Quad forceY{};
    Quad weights{};
    for (Index other = 0; other < count; ++other) {
      const Quad dx = x - positions(other, 0);
      const Quad dy = y - positions(other, 1);
      const Quad closeness = 1 / (1 + dx * dx + dy * dy);
      const Quad weight = tail == Tail::kLight ? closeness * closeness : closeness;
      // A point's weight with itself does not count, and would drown those of far points.
      weights += Quad{0, 1, 2, 3} == static_cast<float>(other - first) ? Quad{} : weight;
      forceX += weight * closeness * dx;
      forceY += weight * closeness * dy;
    }
    for (Index lane = 0; lane < lanes; ++lane) {
      repulsion.forces.row(first + lane) << forceX[lane], forceY[lane];
      repulsion.totalWeight += weights[lane];
    }
  }
  return repulsion;
}

// Gives the mesh inside a border of zeros, of this many rows and columns on each side.
Mesh padded(const Mesh& mesh, Index rows, Index cols) {
  Mesh result = Mesh::Zero(mesh.rows() + 2 * rows, mesh.cols() + 2 * cols);
  result.block(rows, cols, mesh.rows(), mesh.cols()) = mesh;
  return result;
}

// Filters by (1, 2, 1) / 4 both ways. Without that, a force would depend on where the points lay among the
// nodes.
Mesh blurred(const Mesh& mesh) {
  const Index rows = mesh.rows();
  const Index cols = mesh.cols();
  const Mesh wide = padded(mesh, 1, 1);
  const Mesh down = wide.topRows(rows) + 2 * wide.middleRows(1, rows) + wide.bottomRows(rows);
  return (down.leftCols(cols) + 2 * down.middleCols(1, cols) + down.rightCols(cols)) * (1.0F / 16);
}

// A cubic B-spline is the sum of five of half its width, with the weights (1, 4, 6, 4, 1) / 8. So this gives
// the masses that the points would have spread over rows twice as far apart.
Mesh coarsenRows(const Mesh& fine) {
  const Mesh f = padded(fine, 4, 0);
  Mesh coarse(fine.rows() / 2 + 2, fine.cols());
  for (Index i = 0; i < coarse.rows(); ++i) {
    const Index middle = 2 * i + 3;
    coarse.row(i) = 0.75F * f.row(middle) + 0.5F * (f.row(middle - 1) + f.row(middle + 1)) +
                    0.125F * (f.row(middle - 2) + f.row(middle + 2));
  }
  return coarse;
}

// The transpose of `coarsenRows`, which writes the same spline on `rows` finer rows.
Mesh refineRows(const Mesh& coarse, Index rows) {
  Mesh fine(rows, coarse.cols());
  for (Index i = 0; i < rows; ++i) {
    const Index k = i / 2;
    if (i % 2 == 0) {
      fine.row(i) = 0.5F * (coarse.row(k) + coarse.row(k + 1));
    } else {
      fine.row(i) = 0.75F * coarse.row(k + 1) + 0.125F * (coarse.row(k) + coarse.row(k + 2));
    }
  }
  return fine;
}

// Gives the height of each level's Gaussian, up to a level that is flat across the layout. A level is taken
// for the Gaussian that has its peak, so t = π × peak / spacing².
std::vector<float> heightsOfLevels(double spacing, double span, Tail tail) {
  std::vector<float> heights;
  while (spacing < 4 * (1 + span)) {
    const double t = std::numbers::pi * kLevelPeak / (spacing * spacing);
    heights.push_back(static_cast<float>(std::log(4.0) * std::pow(t, powerOf(tail)) * std::exp(-t)));
    spacing *= 2;
  }
  return heights;
}

// Convolves the masses with this level's Gaussian and all the wider ones. The next level is stored
// transposed, which the kernel's symmetry allows.
Mesh potentialOf(const Mesh& masses, std::span<const float> heights) {
  const float factor = heights[0] / kLevelPeak;
  if (heights.size() == 1) return factor * blurred(masses);
  const Mesh coarse = potentialOf(coarsenRows(coarsenRows(masses).transpose()), heights.subspan(1));
  const Mesh wider = refineRows(refineRows(coarse, masses.cols()).transpose(), masses.rows());
  return factor * blurred(masses) + wider;
}

// The four B-splines that reach a coordinate, which is in spacings from the edge of the mesh.
struct Splines {
  explicit Splines(float coordinate)
      : first(static_cast<Index>(coordinate)), t(Quad{} + (coordinate - static_cast<float>(first))) {}

  [[nodiscard]] Quad values() const {
    return ((Quad{-1, 3, -3, 1} / 6 * t + Quad{3, -6, 3, 0} / 6) * t + Quad{-3, 0, 3, 0} / 6) * t +
           Quad{1, 4, 1, 0} / 6;
  }
  [[nodiscard]] Quad slopes() const {
    return (Quad{-1, 3, -3, 1} / 2 * t + Quad{1, -2, 1, 0}) * t + Quad{-1, 0, 1, 0} / 2;
  }

  // The first one's node, and the coordinate's fractional part in every lane.
  Index first;
  Quad t;
};

Mesh spreadOverMesh(const PlaneVectors& places, Index rows, Index cols) {
  Mesh masses = Mesh::Zero(rows, cols);
  for (Index i = 0; i < places.rows(); ++i) {
    const Splines across(places(i, 0));
    const Splines down(places(i, 1));
    const Quad inRow = across.values();
    const Quad byRow = down.values();
    float* corner = &masses(down.first, across.first);
#pragma GCC unroll 4
    for (Index k = 0; k < 4; ++k) {
      const Quad sum = simd::load<Quad>(corner + k * cols) + byRow[k] * inRow;
      std::memcpy(corner + k * cols, &sum, sizeof sum);
    }
  }
  return masses;
}

// Gives the potential's slope at each place, for each spacing.
PlaneVectors slopesAt(const PlaneVectors& places, const Mesh& potential) {
  PlaneVectors slopes(places.rows(), 2);
  for (Index i = 0; i < places.rows(); ++i) {
    const Splines across(places(i, 0));
    const Splines down(places(i, 1));
    const Quad byRow = down.values();
    const Quad slopeByRow = down.slopes();
    const float* corner = &potential(down.first, across.first);
    Quad columns{};
    Quad columnSlopes{};
#pragma GCC unroll 4
    for (Index k = 0; k < 4; ++k) {
      const Quad row = simd::load<Quad>(corner + k * potential.cols());
      columns += byRow[k] * row;
      columnSlopes += slopeByRow[k] * row;
    }
    slopes(i, 0) = simd::sumOf(columns * across.slopes());
    slopes(i, 1) = simd::sumOf(columnSlopes * across.values());
  }
  return slopes;
}

}  // namespace

Repulsion findRepulsion(const PlaneVectors& positions, Tail tail) {
  const auto count = static_cast<double>(positions.rows());
  const Eigen::Array<float, 1, 2> low = positions.colwise().minCoeff();
  const Eigen::Array<float, 1, 2> size = positions.colwise().maxCoeff() - low;
  // Squaring the kernel narrows it by √2.
  const double spacing = std::max(kSpacing / std::sqrt(powerOf(tail)), std::sqrt(size.prod() / kMostNodes));
  const auto perSpacing = static_cast<float>(1 / spacing);
  const Index cols = static_cast<Index>(size[0] * perSpacing) + 4;
  const Index rows = static_cast<Index>(size[1] * perSpacing) + 4;
  if (count * count < kPairsPerNode * static_cast<double>(rows * cols)) return sumOverPairs(positions, tail);

  const PlaneVectors places = (positions.rowwise() - low) * perSpacing;
  const Mesh masses = spreadOverMesh(places, rows, cols);
  const std::vector<float> heights = heightsOfLevels(spacing, size.maxCoeff(), tail);
  const Mesh potential = potentialOf(masses, heights);
  // The slope of w is −2p w c times the offset.
  PlaneVectors forces = slopesAt(places, potential) * static_cast<float>(-perSpacing / (2 * powerOf(tail)));
  // The true forces sum to 0, and the mesh's must not move the layout as a whole.
  forces.rowwise() -= forces.colwise().mean().eval();
  const double ownWeight = std::accumulate(heights.begin(), heights.end(), 0.0);
  return {forces, (masses * potential).rowwise().sum().cast<double>().sum() - count * ownWeight};
}

}  // namespace initlab
