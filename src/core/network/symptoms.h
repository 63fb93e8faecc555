// What one pass forward and back shows to be wrong with a net, before any training.

#pragma once

#include <vector>

#include "core/network/layers.h"

namespace initlab {

// Each comment says what the symptom's value is.
enum class SymptomKind {
  kSymmetric,           // The number of equal units.
  kExplodingOutputs,    // The root mean square of the last hidden layer's outputs.
  kVanishingOutputs,    // The same.
  kExplodingGradients,  // The length of the first layer's gradient, over that of the scores' gradient.
  kVanishingGradients,  // The same.
  kDead,                // The share of the layer's units.
  kSaturated,           // The same.
  kCollapsed,           // The mean cosine between two rows, in the last hidden layer.
  kOverconfident,       // The loss, over that of guessing the classes' shares.
};

struct Symptom {
  SymptomKind kind;
  size_t layer;  // Where it begins, or for dead and saturated units where there are most.
  double value;
};

// A value past its limit is a symptom, so widening a limit misses more failures and raises fewer false
// alarms.
struct SymptomLimits {
  double outputFactor;    // The most that the outputs' size may be above or below 1, as a factor.
  double gradientGrowth;  // The largest factor on the gradient, from the scores back to the first layer.
  double gradientDecay;   // The smallest such factor.
  double dead;            // The largest share of a layer's units that may be dead.
  double saturated;       // The largest share that may be saturated.
  double similarity;      // The highest mean cosine between rows.
  double lossFactor;      // The highest loss, over that of guessing.
};

// Rows in scaled units, few enough for one pass.
struct Probe {
  Matrix rows;
  Indices labels;
  Row shares;  // Each class's share of the whole table.
};

// Gives the worst first.
std::vector<Symptom> findSymptoms(Net net, const Probe& probe, const SymptomLimits& limits);

}  // namespace initlab
