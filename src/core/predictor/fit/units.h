// A predictor's hidden units while it is fitted. Each reads a few features, so they are kept sparse.

#pragma once

#include <limits>
#include <vector>

#include "core/network/layers.h"
#include "core/predictor/fit/examples.h"

namespace initlab {

constexpr float kUnbounded = std::numeric_limits<float>::infinity();

// Units of one kind share a prior. A step has one cut, and a rule several. The last kinds are the kinks, on
// 1, 2, 4 and so on features.
enum UnitKind { kBiasKind, kLinearKind, kStepKind, kRuleKind, kFirstKinkKind };
// The widest kink reads 32 features. Raising this doubles that, which suits pixels and takes longer.
constexpr int kUnitKinds = kFirstKinkKind + 6;

constexpr bool isKink(int kind) { return kind >= kFirstKinkKind; }
// How many features are drawn for a new unit: a kink's own, or that of one more cut.
constexpr Index featuresDrawn(int kind) { return isKink(kind) ? Index{1} << (kind - kFirstKinkKind) : 1; }

// A soft threshold on one feature. It takes nothing from a unit on one side, a half at the threshold, and
// ever more on the other side.
struct Cut {
  int feature = 0;
  float threshold = 0;
  float slope = 0;

  [[nodiscard]] float bias() const { return 0.5F - slope * threshold; }
};

// Keeps a cut's slope within what single precision can place.
float limitedSlope(double slope);

// A hidden unit is relu(bias + terms − cuts). A kink has only terms. A step or a rule has a bias of 1 and
// only cuts, so it is 1 in a box and 0 outside, as a tree's leaf is. A linear unit is a feature as it is.
struct Unit {
  int kind = kBiasKind;
  float bias = 0;
  Terms terms{};
  std::vector<Cut> cuts{};

  [[nodiscard]] bool isHidden() const { return kind > kLinearKind; }
  void evaluate(Strip& to, const Strip* features) const;
};

struct SparseNetwork {
  // The bias comes first.
  std::vector<Unit> units;
  // The last layer: a row for each output, and a column for each unit.
  Matrix readout;

  [[nodiscard]] Index size() const { return std::ssize(units); }
  // Writes a strip for each unit, from `firstUnit` on.
  void evaluate(Strips& outputs, const Strip* features, Index firstUnit = 0) const;
  // One row for each of the first examples, up to `most`.
  [[nodiscard]] Matrix scores(const Examples& examples, Index most = std::numeric_limits<Index>::max()) const;
  // What is added to those scores when each row takes the features of one owner from another row. The
  // examples are left as they were.
  [[nodiscard]] Matrix changeOnShuffling(Examples& examples, const std::vector<int>& owners, int owner,
                                         Index most) const;
  // Adds another network's scores, times a factor.
  void add(const SparseNetwork& other, double factor);
  // The weights of the linear units: a row for each output, and a column for each feature.
  [[nodiscard]] Matrix linearWeights(Index features) const;
  // The same function as a predictor's `layers` and `cuts`. Single precision holds every weight.
  [[nodiscard]] Layers toLayers(Index features) const;
  [[nodiscard]] Matrix cutsOfLayers() const;
};

// Each output's weights, as terms over the units' strips.
std::vector<Terms> termsOf(const Matrix& readout);

// Writes the rows of `scores` that lie in this block.
void writeScores(Matrix& scores, Index block, const Strip* hidden, const std::vector<Terms>& readout);

}  // namespace initlab
