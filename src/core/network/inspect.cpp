#include "core/network/inspect.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

#include "core/errors.h"
#include "core/size_limits.h"
#include "core/table/classifier_inputs.h"

namespace initlab {
namespace {

// Odd, so that the middle of a range has a bin of its own.
constexpr Index kBins = 41;
// A histogram counts in 32 bits.
constexpr Count kMaxValues = 2'000'000'000;

std::span<const double> cellsOf(const Matrix& values) {
  return {values.data(), static_cast<size_t>(values.size())};
}

// Sees all values twice: to find their range, then to place them in it. Places from 0 to 1 can be squared,
// however far the values have faded or grown.
class SpreadTally {
 public:
  void widen(const Matrix& values) {
    if (!std::isfinite(largestMagnitude(values))) failOverflow();
    for (const double value : cellsOf(values)) {
      low_ = std::min(low_, value);
      high_ = std::max(high_, value);
    }
  }

  void place(const Matrix& values) {
    if (!std::isfinite(high_ - low_)) failOverflow();
    for (const double value : cellsOf(values)) {
      const double place = high_ > low_ ? (value - low_) / (high_ - low_) : 0.5;
      ++histogram_[std::min(static_cast<Index>(place * kBins), kBins - 1)];
      // Welford's running mean and sum of squares.
      const double change = place - mean_;
      mean_ += change / ++count_;
      squares_ += change * (place - mean_);
    }
  }

  [[nodiscard]] Spread result() const {
    const double range = high_ - low_;
    return {low_ + range * mean_, range * std::sqrt(squares_ / count_), low_, high_, histogram_};
  }

 private:
  double low_ = std::numeric_limits<double>::infinity();
  double high_ = -std::numeric_limits<double>::infinity();
  double count_ = 0;
  double mean_ = 0;
  double squares_ = 0;
  Indices histogram_ = Indices::Zero(kBins);
};

// Where the slope is under a tenth of its greatest. ReLU's flat half is not a tail: it is how ReLU works.
bool isSaturated(Activation activation, double slope) {
  return (activation == Activation::kTanh && slope < 0.1) ||
         (activation == Activation::kSigmoid && slope < 0.025);
}

Count distinctUnits(const Matrix& layer) {
  Count distinct = 0;
  for (Index unit = 0; unit < layer.rows(); ++unit) {
    const double* weights = rowData(layer, unit);
    Index twin = 0;
    while (!std::equal(weights, weights + layer.cols(), rowData(layer, twin))) ++twin;
    distinct += twin == unit ? 1 : 0;
  }
  return distinct;
}

struct LayerTally {
  SpreadTally activations;
  SpreadTally gradients;
  std::vector<int> isAlive;
  double saturated = 0;

  void countSlopes(const Matrix& outputs, Activation activation) {
    isAlive.resize(outputs.cols());
    for (Index i = 0; i < outputs.size(); ++i) {
      const double slope = slopeAt(activation, outputs.data()[i]);
      if (slope != 0) isAlive[i % outputs.cols()] = 1;
      if (isSaturated(activation, slope)) ++saturated;
    }
  }
};

}  // namespace

NetworkInspection inspectNetwork(const Network& model, Matrix x, const Indices& labels) {
  const size_t depth = model.layers.size();
  for (const Matrix& layer : model.layers)
    checkCells("a layer's outputs", x.rows(), layer.rows(), kMaxValues);
  x = classifierInputs(model.encoder, std::move(x));
  const auto rows = static_cast<double>(x.rows());
  NetworkInspection inspection{0, 0, std::vector<LayerInspection>(depth)};
  std::vector<LayerTally> tallies(depth);
  for (const auto see : {&SpreadTally::widen, &SpreadTally::place}) {
    for (Index first = 0; first < x.rows(); first += kPassRows) {
      const Pass pass = propagate(model.layers, model.activation, blockAt(x, first), &labels[first]);
      for (size_t at = 0; at < depth; ++at) {
        (tallies[at].activations.*see)(pass.outputs[at]);
        (tallies[at].gradients.*see)(pass.gradients[at]);
      }
      if (see == &SpreadTally::place) continue;
      for (size_t at = 0; at < depth; ++at) {
        tallies[at].countSlopes(pass.outputs[at], at + 1 < depth ? model.activation : Activation::kLinear);
      }
      inspection.loss += pass.loss;
      for (Index i = 0; i < pass.outputs.back().rows(); ++i) {
        if (likeliestClass(pass.outputs.back(), i) != labels[first + i]) ++inspection.error;
      }
    }
  }

  inspection.loss /= rows;
  inspection.error /= rows;
  for (size_t at = 0; at < depth; ++at) {
    const LayerTally& tally = tallies[at];
    const auto units = static_cast<double>(tally.isAlive.size());
    inspection.layers[at] = {tally.activations.result(), tally.gradients.result(),
                             static_cast<double>(std::ranges::count(tally.isAlive, 0)) / units,
                             tally.saturated / (units * rows), distinctUnits(model.layers[at])};
  }
  return inspection;
}

}  // namespace initlab
