#include "core/gtm/start/landmarks.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/math/distances.h"
#include "core/math/nearest.h"
#include "core/math/rows.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

constexpr int kMeansRounds = 1;
// A row is isolated if its squared distance to the nearest other is over this many times that of nine rows in
// ten, and over the table's total variance.
constexpr double kIsolation = 4;

// A layout magnifies the last bit of its input. Whole numbers, at about a million to the table's spread, hide
// the rounding that a change of units or origin brings, so those leave the map as it is.
Matrix snapped(const Matrix& rows, double& step) {
  Matrix offsets = rows.rowwise() - rows.row(0);
  const double largest = offsets.lpNorm<Eigen::Infinity>();
  if (largest == 0) return offsets;
  offsets /= largest;
  const double unit = offsets.norm() / std::sqrt(static_cast<double>(offsets.size())) / 1'000'003;
  step = unit * largest;
  for (Index i = 0; i < offsets.size(); ++i) offsets.data()[i] = std::nearbyint(offsets.data()[i] / unit);
  return offsets;
}

// The first `seeds` distinct rows are the first landmarks. Each row goes to the nearest, unless it is
// isolated.
Landmarks firstOwners(const Matrix& rows, Index most) {
  const DistinctRows found = findDistinctRows(rows, rows.rows());
  const Indices numbers = Indices::Map(found.numbers.data(), rows.rows());
  const Matrix distinct = pickRows(rows, found.firsts);
  const Index seeds = std::min(most, distinct.rows());
  if (seeds < 2) return {{}, numbers, 0};
  const Nearest nearest = findNearest(distinct, distinct.topRows(seeds), 2);
  Row gaps(distinct.rows());
  for (Index i = 0; i < gaps.size(); ++i) {
    const int other = nearest(i, nearest(i, 0) == i ? 1 : 0);
    gaps[i] = squaredDistance(rowData(distinct, i), rowData(distinct, other), distinct.cols());
  }
  // The median is for the total variance, which the isolated rows themselves would swell.
  const double spread = quantile(squaredDistances(rows, rows.colwise().mean()), 0.5);
  const double fence = std::max(kIsolation * quantile(gaps, 0.9), spread);

  Indices repeats = Indices::Zero(distinct.rows());
  for (const int number : numbers) ++repeats[number];
  Indices owners = numbers;
  for (int& owner : owners) {
    if (repeats[owner] == 1 && gaps[owner] > fence) {
      owner = kIsolated;
    } else if (owner >= seeds) {
      owner = nearest(owner, 0);
    }
  }
  return {{}, owners, quantile(gaps, 0.5)};
}

// Renumbers the owners so that each has a row, and gives how many there are.
Index closeRanks(Indices& owners) {
  Indices numbers = Indices::Constant(owners.maxCoeff() + 1, kIsolated);
  int count = 0;
  for (int& owner : owners) {
    if (owner == kIsolated) continue;
    if (numbers[owner] == kIsolated) numbers[owner] = count++;
    owner = numbers[owner];
  }
  return count;
}

}  // namespace

Row averageByOwner(const Matrix& rows, const Indices& owners, Matrix& means) {
  means.setZero();
  Row counts = Row::Zero(means.rows());
  for (Index i = 0; i < rows.rows(); ++i) {
    if (owners[i] == kIsolated) continue;
    simd::addScaled(rowData(means, owners[i]), 1, rowData(rows, i), rows.cols());
    ++counts[owners[i]];
  }
  for (Index owner = 0; owner < means.rows(); ++owner) means.row(owner) /= std::max(counts[owner], 1.0);
  return counts;
}

Landmarks chooseLandmarks(const Matrix& rows, Index most) {
  double step = 0;
  const Matrix whole = snapped(rows, step);
  Landmarks landmarks = firstOwners(whole, most);
  landmarks.typicalGap *= step * step;
  for (int round = 0;; ++round) {
    landmarks.points.resize(closeRanks(landmarks.owners), rows.cols());
    averageByOwner(whole, landmarks.owners, landmarks.points);
    if (round == kMeansRounds || rows.rows() <= most) return landmarks;
    const Nearest nearest = findNearest(whole, landmarks.points, 1);
    for (Index i = 0; i < rows.rows(); ++i) {
      if (landmarks.owners[i] != kIsolated) landmarks.owners[i] = nearest(i, 0);
    }
  }
}

}  // namespace initlab
