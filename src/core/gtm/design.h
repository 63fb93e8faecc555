#pragma once

#include <memory>

#include "core/eigen.h"
#include "core/gtm/model.h"

namespace initlab {

// A term this far below a row's best is under 2.4e-16 of it, and is lost when added to it.
constexpr double kNegligible = 36;

// How far below a row's best score a node stops counting. In the many dimensions of a reduced table a third
// of the nodes would be within e⁻³⁶, so there terms below 2e-9 go too.
inline double cutoffFor(const Gtm& model) { return model.reduction ? 20 : kNegligible; }

// Φ, the basis and a column of ones at the live nodes: those that have a share of the density. EM never sees
// the others, and numbers these from 0.
class Design {
 public:
  explicit Design(const Gtm& model);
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

std::unique_ptr<Design> designOf(const Gtm& model);

// The sheet at any latent points, in the space that the model works in. At the live ones it is `nodes`.
Matrix sheetAt(const Gtm& model, const Matrix& points);

}  // namespace initlab
