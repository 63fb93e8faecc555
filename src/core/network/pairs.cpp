#include "core/network/pairs.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/math/rows.h"

namespace initlab {
namespace {

// Units choose among this many random pairs, so that the work does not grow with the square of the rows.
// Raising either finds closer pairs, and takes longer.
constexpr Index kLeastCandidates = 2048;
constexpr Index kCandidatesPerUnit = 4;
// Two rows differ only by rounding if their squared distance is under this share of the largest pair's.
constexpr double kSameRow = 1e-12;
constexpr double kNever = std::numeric_limits<double>::infinity();

// Draws `count` pairs, and drops those that repeat. p is any row, and q any row of another class.
std::vector<RowPair> drawPairs(const Indices& labels, Index count, Random& random) {
  // A counting sort groups the rows by class, so that a class lies from its start up to the next one's.
  std::vector<int> starts(labels.maxCoeff() + 2);
  for (const int label : labels) ++starts[label + 1];
  for (size_t label = 1; label < starts.size(); ++label) starts[label] += starts[label - 1];
  std::vector<int> grouped(labels.size());
  std::vector<int> next = starts;
  for (int row = 0; row < labels.size(); ++row) {
    int& place = next[labels[row]];
    grouped[place] = row;
    ++place;
  }

  std::vector<RowPair> pairs;
  for (Index draw = 0; draw < count; ++draw) {
    const auto p = static_cast<int>(random.below(labels.size()));
    const int start = starts[labels[p]];
    const int classSize = starts[labels[p] + 1] - start;
    const Index place = random.below(labels.size() - classSize);
    const int q = grouped[place < start ? place : place + classSize];
    const auto isSame = [&](RowPair other) { return other.p == p && other.q == q; };
    if (std::ranges::none_of(pairs, isSame)) pairs.push_back({p, q});
  }
  return pairs;
}

// Weighted sampling without replacement, by an exponential race (Efraimidis and Spirakis, 2006). Each pair
// arrives after a random time whose mean is its length, so the order of arrival draws pairs in inverse
// proportion to their lengths.
std::vector<double> arrivalTimes(const std::vector<double>& squaredLengths, Random& random) {
  const double least =
      std::max(kSameRow * std::ranges::max(squaredLengths), std::numeric_limits<double>::min());
  std::vector<double> times(squaredLengths.size(), kNever);
  for (size_t i = 0; i < times.size(); ++i) {
    if (squaredLengths[i] > least) times[i] = -std::log(1 - random.uniform()) * std::sqrt(squaredLengths[i]);
  }
  return times;
}

}  // namespace

double bisectorBias(const double* weights, const double* p, const double* q, Index length) {
  double bias = 0;
  for (Index j = 0; j < length; ++j) bias -= weights[j] * (p[j] + q[j]) / 2;
  return bias;
}

PairSampler::PairSampler(const Matrix& x, const Scaling& scaling, const Indices& labels, Index widest,
                         Random& random)
    : random_(random),
      candidates_(drawPairs(labels, std::max(kLeastCandidates, kCandidatesPerUnit * widest), random)) {
  std::vector<int> places(x.rows(), -1);
  const auto placeOf = [&](int row) {
    if (places[row] < 0) {
      places[row] = static_cast<int>(rows_.size());
      rows_.push_back(row);
    }
    return places[row];
  };
  for (RowPair& pair : candidates_) pair = {placeOf(pair.p), placeOf(pair.q)};
  points_ = pickRows(x, rows_);
  scaling.apply(points_);
}

// The squares are summed from left to right, as a seed's weights must keep their bits.
std::vector<double> PairSampler::squaredLengths() const {
  std::vector<double> lengths(candidates_.size());
  for (size_t i = 0; i < lengths.size(); ++i) {
    const double* p = rowData(points_, candidates_[i].p);
    const double* q = rowData(points_, candidates_[i].q);
    for (Index j = 0; j < points_.cols(); ++j) lengths[i] += (p[j] - q[j]) * (p[j] - q[j]);
  }
  return lengths;
}

std::vector<int> PairSampler::fill(Matrix& layer, double gain) {
  const std::vector<double> squares = squaredLengths();
  std::vector<double> times = arrivalTimes(squares, random_);
  std::vector<int> anchors;
  for (Index unit = 0; unit < layer.rows(); ++unit) {
    // A table with fewer pairs than the layer has units races them again.
    if (std::ranges::min(times) == kNever) times = arrivalTimes(squares, random_);
    const auto winner = std::ranges::min_element(times) - times.begin();
    if (times[winner] == kNever) break;
    times[winner] = kNever;

    // w = 2(p − q) / ‖p − q‖².
    const auto [p, q] = candidates_[winner];
    for (Index j = 0; j < points_.cols(); ++j) {
      layer(unit, j) = gain * 2 * (points_(p, j) - points_(q, j)) / squares[winner];
    }
    layer(unit, points_.cols()) =
        bisectorBias(rowData(layer, unit), rowData(points_, p), rowData(points_, q), points_.cols());
    anchors.push_back(rows_[p]);
    anchors.push_back(rows_[q]);
  }
  return anchors;
}

void PairSampler::passThrough(const Matrix& layer, Activation activation) {
  points_ = activate(activation, denseForward(layer, points_));
}

}  // namespace initlab
