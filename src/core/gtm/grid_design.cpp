// With φ_ab = u_a(x) v_b(y), the system's entry for centres ab and a′b′ is Σ_x u_a u_a′ (Σ_y mass v_b v_b′),
// so it is summed a column of nodes at a time.

#include "core/gtm/grid_design.h"

#include <algorithm>
#include <cmath>

#include "core/errors.h"
#include "core/math/rows.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

// A centre whose activation is below this at every active node could do nothing for them at a sane weight.
constexpr double kLeastActivation = 0.01;
// Entries below e^−18 of the diagonal are left out. The damping outweighs them all, so a step still climbs.
constexpr double kBandCutoff = 18;
constexpr double kDamping = 1e-6;

}  // namespace

GridDesign::GridDesign(const Sheet& sheet, const Mixture& mixture, const AxisBases& bases)
    : Design(sheet, mixture), bases_(bases), points_(pickRows(sheet.latent, listOf(activeNodes()))) {
  auto [across, down] = bases_;
  const auto longest = static_cast<double>(std::max(across.side, down.side) - 1);
  overlap_ =
      static_cast<Index>(std::min(std::sqrt(sheet.basisVariance.value_or(1) * kBandCutoff), 1.0) * longest);

  unknownsBefore_.setZero(sheet.centres.rows() + 1);
  for (Index k = 0; k < points_.rows(); ++k) {
    across.moveTo(points_(k, 0));
    down.moveTo(points_(k, 1));
    for (Index a = 0; a < across.count; ++a) {
      for (Index b = 0; b < down.count; ++b) {
        if (across.values[a] * down.values[b] > kLeastActivation)
          unknownsBefore_[(across.first + a) * down.side + down.first + b] = 1;
      }
    }
  }
  unknownsBefore_[sheet.centres.rows()] = 1;
  for (int centre = 0; centre < unknownsBefore_.size(); ++centre) {
    const auto before = static_cast<int>(unknowns_.size());
    if (unknownsBefore_[centre] != 0) unknowns_.push_back(centre);
    unknownsBefore_[centre] = before;
  }
}

Index GridDesign::columnEnd(Index start) const {
  Index end = start + 1;
  while (end < points_.rows() && points_(end, 0) == points_(start, 0)) ++end;
  return end;
}

Matrix GridDesign::nodes(const Matrix& weights) const { return separableSheet(bases_, weights, points_); }

Matrix GridDesign::transposeTimes(const Matrix& byNode) const {
  auto [across, down] = bases_;
  const Index cols = byNode.cols();
  Matrix sums = Matrix::Zero(across.side * down.side + 1, cols);
  Matrix strip(down.side, cols);
  for (Index k = 0; k < points_.rows();) {
    across.moveTo(points_(k, 0));
    strip.setZero();
    for (const Index end = columnEnd(k); k < end; ++k) {
      down.moveTo(points_(k, 1));
      for (Index b = 0; b < down.count; ++b)
        simd::addScaled(rowData(strip, down.first + b), down.values[b], rowData(byNode, k), cols);
      simd::addScaled(rowData(sums, sums.rows() - 1), 1, rowData(byNode, k), cols);
    }
    for (Index a = 0; a < across.count; ++a)
      simd::addScaled(rowData(sums, (across.first + a) * down.side), across.values[a], strip.data(),
                      strip.size());
  }
  return sums;
}

Skyline GridDesign::emptySystem() const {
  const Index height = bases_.down.side;
  Indices first = Indices::Zero(std::ssize(unknowns_));
  for (Index i = 0; i + 1 < first.size(); ++i) {
    const Index a = unknowns_[i] / height;
    const Index b = unknowns_[i] % height;
    first[i] = unknownsBefore_[std::max<Index>(a - overlap_, 0) * height + std::max<Index>(b - overlap_, 0)];
  }
  return Skyline(first);
}

void GridDesign::addColumn(Index start, Index end, const Row& mass, Skyline& system) const {
  auto [across, down] = bases_;
  Matrix pairs = Matrix::Zero(down.side, down.side);
  for (Index k = start; k < end; ++k) {
    down.moveTo(points_(k, 1));
    for (Index b = 0; b < down.count; ++b) {
      simd::addScaled(rowData(pairs, down.first + b) + down.first, mass[k] * down.values[b],
                      down.values.data(), down.count);
    }
  }

  across.moveTo(points_(start, 0));
  for (Index a = 0; a < across.count; ++a) {
    const Index column = (across.first + a) * down.side;
    for (Index i = unknownsBefore_[column]; i < unknownsBefore_[column + down.side]; ++i) {
      const Index b = unknowns_[i] - column;
      const Index low = std::max<Index>(b - overlap_, 0);
      const Index high = std::min(b + overlap_ + 1, down.side);
      const Skyline::RowCells row = system[i];
      for (Index other = std::max<Index>(a - overlap_, 0); other <= a; ++other) {
        const Index otherColumn = (across.first + other) * down.side;
        const double factor = across.values[a] * across.values[other];
        const Index last = std::min<Index>(unknownsBefore_[otherColumn + high], i + 1);
        for (Index j = unknownsBefore_[otherColumn + low]; j < last; ++j)
          row[j] += factor * pairs(b, unknowns_[j] - otherColumn);
      }
    }
  }
}

Matrix GridDesign::solve(const Row& mass, double penalty, const Matrix& b) const {
  Skyline system = emptySystem();
  for (Index start = 0; start < points_.rows(); start = columnEnd(start))
    addColumn(start, columnEnd(start), mass, system);
  const Index bias = std::ssize(unknowns_) - 1;
  const Matrix withBias = transposeTimes(mass.transpose());
  double magnitude = 0;
  for (Index i = 0; i <= bias; ++i) system[bias][i] = withBias(unknowns_[i], 0);
  for (Index i = 0; i < bias; ++i) magnitude = std::max(magnitude, system[i][i]);
  for (Index i = 0; i <= bias; ++i) system[i][i] += kDamping * magnitude + (i < bias ? penalty : 0);
  if (!system.factor()) failOverflow();

  Matrix solved = pickRows(b, unknowns_);
  system.solve(solved);
  Matrix all = Matrix::Zero(b.rows(), b.cols());
  for (Index i = 0; i <= bias; ++i) all.row(unknowns_[i]) = solved.row(i);
  return all;
}

}  // namespace initlab
