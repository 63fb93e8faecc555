// The pocket (Gallant, 1990) holds the weights with the fewest errors on the whole table. The average
// (Freund and Schapire, 1999) is over the weights after every visit to a row.

#include "core/perceptron/kept_weights.h"

namespace initlab {
namespace {

// Counting errors after every update makes an epoch quadratic in the rows. That gets about a millisecond
// of work in all, which covers a textbook's example. From then on they are counted twice an epoch.
constexpr Count kProductsForEveryUpdate = 2'000'000;
// The time that a row takes besides its products, counted in products.
constexpr Count kOverheadPerRow = 16;

}  // namespace

KeptWeights::KeptWeights(const Matrix& x, const Labels& labels, const Matrix& weights, TrainingState& state)
    : x_(x), labels_(labels), weights_(weights), state_(state) {
  if (state.keep == Keep::kLast) return;
  if (!state.kept) {
    // The pocket begins with the start, and the sum with nothing.
    state.kept = weights;
    if (state.keep == Keep::kAverage) state.kept->setZero();
  }
  kept_ = &*state.kept;
  if (state.keep != Keep::kBest) return;
  // Counted afresh, because the rows may have changed since the last call.
  pocketErrors_ = countErrors(*kept_, x, labels, x.rows());
  updatesCounted_ = kProductsForEveryUpdate / (x.rows() * (weights.size() + kOverheadPerRow));
}

void KeptWeights::beforeUpdate() {
  if (state_.keep == Keep::kAverage) {
    *kept_ += static_cast<double>(state_.held) * weights_;
    state_.summed += state_.held;
  }
  state_.held = 0;
}

void KeptWeights::afterUpdate() {
  isOffered_ = false;
  if (state_.updates <= updatesCounted_) offerToPocket();
}

void KeptWeights::afterHalfEpoch() {
  if (state_.keep == Keep::kBest && !isOffered_) offerToPocket();
}

void KeptWeights::offerToPocket() {
  isOffered_ = true;
  const Index errors = countErrors(weights_, x_, labels_, pocketErrors_);
  if (errors > pocketErrors_) return;
  pocketErrors_ = errors;
  *kept_ = weights_;
}

Matrix KeptWeights::result() const {
  if (state_.keep == Keep::kBest) {
    const bool isPocketBest = isOffered_ || countErrors(weights_, x_, labels_, pocketErrors_) > pocketErrors_;
    return isPocketBest ? *kept_ : weights_;
  }
  if (state_.keep == Keep::kAverage && state_.summed > 0) {
    return (*kept_ + static_cast<double>(state_.held) * weights_) /
           static_cast<double>(state_.summed + state_.held);
  }
  return weights_;
}

}  // namespace initlab
