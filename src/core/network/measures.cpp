#include "core/network/measures.h"

#include <algorithm>
#include <cmath>

#include "core/math/rows.h"

namespace initlab {
namespace {

// GELU's slope is never quite 0, but below this score it is within about a hundredth of it.
constexpr double kGeluCutoff = -3;
// A unit is saturated where its slope is under this share of the greatest.
constexpr double kSaturatedSlope = 0.1;

bool passesGradient(Activation activation, double score, double slope) {
  return activation == Activation::kGelu ? score > kGeluCutoff : slope != 0;
}

// The greatest slope of tanh is 1, and that of the sigmoid ¼. ReLU's flat half is not saturation: it is how
// ReLU works.
bool isSaturated(Activation activation, double slope) {
  return (activation == Activation::kTanh && slope < kSaturatedSlope) ||
         (activation == Activation::kSigmoid && slope < kSaturatedSlope / 4);
}

}  // namespace

std::vector<LayerPlace> placesOfLayers(const Net& net) {
  const std::vector<Operation> operations = operationsOf(net);
  std::vector<LayerPlace> places;
  for (size_t k = 0; k < operations.size(); ++k) {
    const Operation::Kind kind = operations[k].kind;
    if (kind == Operation::kDense) places.push_back({k + 1, k + 1});
    if (kind == Operation::kActivate || kind == Operation::kAddSkip) places.back().outputs = k + 1;
    if (kind == Operation::kActivate) places.back().isActivated = true;
  }
  return places;
}

double safeNorm(const Matrix& values) {
  const double largest = largestMagnitude(values);
  if (largest == 0 || std::isinf(largest)) return largest;
  return largest * (values / largest).norm();
}

Count distinctUnits(const Matrix& layer) { return std::ssize(findDistinctRows(layer, layer.rows()).firsts); }

void SimilarityTally::add(const Matrix& outputs) {
  if (rows_ == 0) directionSum_ = Row::Zero(outputs.cols());
  rows_ += static_cast<double>(outputs.rows());
  for (Index i = 0; i < outputs.rows(); ++i) {
    const double length = safeNorm(outputs.row(i));
    if (length == 0) continue;
    directionSum_ += outputs.row(i) / length;
    ++directions_;
  }
}

// The cosines of all ordered pairs of directions u sum to ‖Σu‖² − Σ‖u‖², so no pair needs to be visited.
double SimilarityTally::result() const {
  if (rows_ < 2) return 0;
  return std::clamp((directionSum_.squaredNorm() - directions_) / (rows_ * (rows_ - 1)), -1.0, 1.0);
}

void SlopeTally::add(Activation activation, const Matrix& scores, const Matrix& outputs) {
  const Matrix slopes = activationSlopes(activation, scores, outputs);
  isAlive_.resize(slopes.cols());
  cells_ += static_cast<double>(slopes.size());
  for (Index i = 0; i < slopes.rows(); ++i) {
    for (Index unit = 0; unit < slopes.cols(); ++unit) {
      if (passesGradient(activation, scores(i, unit), slopes(i, unit))) isAlive_[unit] = 1;
      if (isSaturated(activation, slopes(i, unit))) ++saturatedCells_;
    }
  }
}

double SlopeTally::dead() const {
  if (cells_ == 0) return 0;
  return static_cast<double>(std::ranges::count(isAlive_, 0)) / static_cast<double>(isAlive_.size());
}

double SlopeTally::saturated() const { return cells_ > 0 ? saturatedCells_ / cells_ : 0; }

}  // namespace initlab
