#pragma once

#include <optional>
#include <vector>

#include "core/network/model.h"
#include "core/table/fit_encoder.h"

namespace initlab {

enum class NetworkMethod { kZero, kConstant, kNormal, kLecun, kGlorot, kHe, kOrthogonal, kPairs, kPytorch };
enum class Distribution { kNormal, kUniform };

struct NetworkOptions {
  std::vector<Count> hidden{16};
  Activation activation = Activation::kTanh;
  std::optional<NetworkMethod> method;       // Default: He's for ReLU, and otherwise Glorot's.
  std::optional<Distribution> distribution;  // Only for LeCun's, Glorot's and He's. Default: normal.
  double gain = 1;
  Seed seed = 0;
};

// The labels must run from 0 to at least 1, with none left out.
Network initNetwork(Matrix x, const Indices& labels, const EncoderOptions& table,
                    const NetworkOptions& options);

}  // namespace initlab
