#pragma once

#include <memory>

#include "core/eigen.h"
#include "core/gtm/mixture.h"
#include "core/gtm/sheet.h"

namespace initlab {

// Φ, the basis and a column of ones at the live nodes: those that have a share of the density. EM never sees
// the others, and numbers these from 0.
class Design {
 public:
  Design(const Sheet& sheet, const Mixture& mixture);
  virtual ~Design() = default;

  // Each one's row of the model's `latent`.
  [[nodiscard]] const Indices& activeNodes() const { return live_; }
  // The logarithms of their shares, relative to the largest,
  [[nodiscard]] const Row& logWeights() const { return logWeights_; }
  // and that of the largest.
  [[nodiscard]] double logLargestShare() const { return logLargestShare_; }

  // Φ W
  [[nodiscard]] virtual Matrix nodes(const Matrix& weights) const = 0;
  // Φᵀ B
  [[nodiscard]] virtual Matrix gather(const Matrix& byNode) const = 0;
  // (ΦᵀGΦ + penalty × I′)⁻¹ B, where G holds the masses and I′ spares the bias. It is damped towards zero in
  // the directions that the system barely determines.
  [[nodiscard]] virtual Matrix solve(const Row& mass, double penalty, const Matrix& b) const = 0;
  // Φ itself, if it is held whole.
  [[nodiscard]] virtual const Matrix* matrix() const { return nullptr; }

 private:
  Indices live_;
  Row logWeights_;
  double logLargestShare_ = 0;
};

std::unique_ptr<Design> designOf(const Sheet& sheet, const Mixture& mixture);

// The sheet at any latent points, in the space that the model works in. At the live ones it is `nodes`.
Matrix sheetAt(const Sheet& sheet, const Matrix& points);

}  // namespace initlab
