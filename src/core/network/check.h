// Says what is wrong with a start, and finds options that mend it.

#pragma once

#include <optional>
#include <vector>

#include "core/network/model.h"
#include "core/network/start.h"
#include "core/network/symptoms.h"

namespace initlab {

// The options to change. A method comes with a gain of 1.
struct Remedy {
  std::optional<NetworkMethod> method{};
  std::optional<Activation> activation{};
  std::optional<BlockOptions> blocks{};
  std::optional<Norm> norm{};
  std::optional<OutputStart> output{};
  std::optional<bool> standardize{};
};

struct StartFinding {
  SymptomKind symptom = SymptomKind::kSymmetric;
  size_t layer = 0;
  std::optional<double> value{};  // The symptom's value, unless it overflowed.
  Remedy remedy{};
};

// Gives the worst first.
std::vector<StartFinding> checkStart(const Network& model, const Matrix& x, const Indices& labels);

}  // namespace initlab
