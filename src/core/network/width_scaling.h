// The maximal update parametrisation, µP: Yang, Hu and others, "Tensor Programs V" (2022), table 3. It scales
// a network's start and its rates with its width, so that the best rate of a narrow network suits a wide one.

#pragma once

#include <optional>

#include "core/network/dense.h"

namespace initlab {

// The width over the base width, or 1 if there is none.
inline double widthRatio(Index width, std::optional<Count> baseWidth) {
  return baseWidth ? static_cast<double>(width) / static_cast<double>(*baseWidth) : 1;
}

// The ratios of a layer's inputs and units. Features and classes do not grow with the width, so they count
// as 1.
struct WidthRatios {
  double inputs = 1;
  double units = 1;
};

inline WidthRatios widthRatios(const Layers& layers, size_t at, std::optional<Count> baseWidth) {
  const bool isFirst = at == 0;
  const bool isLast = at + 1 == layers.size();
  return {isFirst ? 1 : widthRatio(inputCount(layers[at]), baseWidth),
          isLast ? 1 : widthRatio(layers[at].rows(), baseWidth)};
}

}  // namespace initlab
