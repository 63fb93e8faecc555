#pragma once

#include <array>
#include <cstdint>

#include "core/eigen.h"

namespace initlab {

using Seed = std::uint32_t;

// Marsaglia's subtract-with-borrow generator, as MATLAB runs it after rand('state', seed).
// Saved models and links depend on every sequence here, so tests pin them all.
class Random {
 public:
  explicit Random(Seed seed);

  // Draws from [0, 1).
  double uniform();
  // Draws by Marsaglia's polar method. The second value of each pair is not used.
  double normal();
  // Draws a whole number from [0, count).
  Index below(Index count);
  // Gives 0 to count − 1, shuffled from the last place down (Fisher and Yates).
  Indices permutation(Index count);

 private:
  std::array<std::int64_t, 32> words_{};
  std::uint32_t shifter_;
  std::uint32_t index_ = 0;
  std::int64_t borrow_ = 0;
};

// Gives the seed of a numbered stream, such as one epoch's shuffle, that needs no earlier stream to be run.
Seed deriveSeed(Seed seed, Count stream);

}  // namespace initlab
