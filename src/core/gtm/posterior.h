#pragma once

#include <span>
#include <vector>

#include "core/eigen.h"
#include "core/gtm/model.h"
#include "core/gtm/scorer.h"

namespace initlab {

// Small enough that a block's responsibilities stay in the cache.
constexpr Index kPosteriorBlockRows = 32;

// The E-step, for one block of centred rows at a time. Only responsibilities that count are held.
class Posterior {
 public:
  Posterior(const Gtm& model, const Matrix& design, Index blockRows);

  // Takes up to blockRows rows that follow each other in memory.
  void compute(const double* rows, Index count);

  // These take a row's place in the block.
  [[nodiscard]] std::span<const int> nodes(Index row) const { return {&nodes_[starts_[row]], length(row)}; }
  [[nodiscard]] std::span<const double> responsibilities(Index row) const {
    return {&responsibilities_[starts_[row]], length(row)};
  }
  // In the user's units.
  [[nodiscard]] double logDensity(Index row) const { return logDensity_[row]; }

 private:
  [[nodiscard]] size_t length(Index row) const { return starts_[row + 1] - starts_[row]; }

  Scorer scorer_;
  Index columns_;
  double logNormalizer_;
  std::vector<Index> starts_;
  std::vector<int> nodes_;
  std::vector<double> responsibilities_;
  std::vector<double> logDensity_;
};

}  // namespace initlab
