#include "core/gtm/start/landmarks.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/math/distances.h"
#include "core/math/nearest.h"
#include "core/math/rows.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

// The table's spread is this many units. It is a prime, so that round values seldom fall half-way between
// two.
constexpr double kUnitsPerSpread = 1'000'003;

struct Quantized {
  Matrix rows;
  // One unit of `rows` is this long in the table's own.
  double unit = 0;
};

// A layout magnifies the last bit of its input. Whole numbers hide the rounding that a change of units or
// origin brings, so those leave the map as it is.
Quantized quantize(const Matrix& rows) {
  Matrix offsets = rows.rowwise() - rows.row(0);
  const double largest = offsets.lpNorm<Eigen::Infinity>();
  if (largest == 0) return {std::move(offsets), 0};
  offsets /= largest;
  const double unit = offsets.norm() / std::sqrt(static_cast<double>(offsets.size())) / kUnitsPerSpread;
  for (Index i = 0; i < offsets.size(); ++i) offsets.data()[i] = std::nearbyint(offsets.data()[i] / unit);
  return {std::move(offsets), unit * largest};
}

// The first distinct rows seed the landmarks, and each row goes to the nearest seed unless it is isolated.
// The result has no points yet.
Landmarks assignToSeeds(const Matrix& rows, const NeighbourStartOptions& options) {
  const DistinctRows found = findDistinctRows(rows, rows.rows());
  Indices assignments = Indices::Map(found.numbers.data(), rows.rows());
  const Matrix distinct = pickRows(rows, found.firsts);
  const Index seeds = std::min(options.landmarks, distinct.rows());
  if (seeds < 2) return {{}, assignments, 0};

  const Nearest nearest = findNearest(distinct, distinct.topRows(seeds), 2);
  Row toNearestOther(distinct.rows());
  for (Index i = 0; i < distinct.rows(); ++i) {
    const int other = nearest(i, nearest(i, 0) == i ? 1 : 0);
    toNearestOther[i] = squaredDistance(rowData(distinct, i), rowData(distinct, other), distinct.cols());
  }
  // An isolated row must also be further off than the table is wide. The median stands for the total
  // variance, which such rows would swell.
  const double spread = quantile(squaredDistances(rows, rows.colwise().mean()), 0.5);
  const double isolatedBeyond =
      std::max(options.isolationFactor * quantile(toNearestOther, options.isolationQuantile), spread);

  Indices copies = Indices::Zero(distinct.rows());
  for (const int number : found.numbers) ++copies[number];
  for (int& assignment : assignments) {
    if (copies[assignment] == 1 && toNearestOther[assignment] > isolatedBeyond) {
      assignment = kUnassigned;
    } else if (assignment >= seeds) {
      assignment = nearest(assignment, 0);
    }
  }
  return {{}, assignments, quantile(toNearestOther, 0.5)};
}

// Renumbers the landmarks so that each has a row, and gives how many there are.
Index dropEmptyLandmarks(Indices& assignments) {
  Indices numbers = Indices::Constant(assignments.maxCoeff() + 1, kUnassigned);
  int count = 0;
  for (int& assignment : assignments) {
    if (assignment == kUnassigned) continue;
    if (numbers[assignment] == kUnassigned) numbers[assignment] = count++;
    assignment = numbers[assignment];
  }
  return count;
}

void moveToMeans(Landmarks& landmarks, const Matrix& rows) {
  const Index count = dropEmptyLandmarks(landmarks.assignments);
  landmarks.points = averageByLandmark(rows, landmarks.assignments, count).means;
}

}  // namespace

LandmarkMeans averageByLandmark(const Matrix& rows, const Indices& assignments, Index landmarks) {
  LandmarkMeans result{Matrix::Zero(landmarks, rows.cols()), Row::Zero(landmarks)};
  for (Index i = 0; i < rows.rows(); ++i) {
    if (assignments[i] == kUnassigned) continue;
    simd::addScaled(rowData(result.means, assignments[i]), 1, rowData(rows, i), rows.cols());
    ++result.counts[assignments[i]];
  }
  for (Index k = 0; k < landmarks; ++k) result.means.row(k) /= std::max(result.counts[k], 1.0);
  return result;
}

Landmarks chooseLandmarks(const Matrix& rows, const NeighbourStartOptions& options) {
  const Quantized quantized = quantize(rows);
  Landmarks landmarks = assignToSeeds(quantized.rows, options);
  landmarks.squaredSpacing *= quantized.unit * quantized.unit;
  moveToMeans(landmarks, quantized.rows);
  if (rows.rows() <= options.landmarks) return landmarks;

  for (int step = 0; step < options.lloydSteps; ++step) {
    const Nearest nearest = findNearest(quantized.rows, landmarks.points, 1);
    for (Index i = 0; i < rows.rows(); ++i) {
      if (landmarks.assignments[i] != kUnassigned) landmarks.assignments[i] = nearest(i, 0);
    }
    moveToMeans(landmarks, quantized.rows);
  }
  return landmarks;
}

}  // namespace initlab
