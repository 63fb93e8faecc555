// The design matrix Φ of the sheet's linear regression: a row for each active node, with the basis functions
// at its latent point and a 1 for the bias. EM reaches the basis only through this interface, so Φ may be
// held whole (dense_design.h) or never formed (spline_design.h). A node is active if its mixing proportion is
// above 0. EM never sees the others, and numbers these from 0.

#pragma once

#include <memory>

#include "core/eigen.h"
#include "core/gtm/mixture.h"
#include "core/gtm/noise.h"
#include "core/gtm/sheet.h"

namespace initlab {

class Design {
 public:
  Design(const Sheet& sheet, const Mixture& mixture);
  virtual ~Design() = default;

  // Gives each active node's row in the sheet's `latent`.
  [[nodiscard]] const Indices& activeNodes() const { return activeNodes_; }
  // A node's log-weight is the logarithm of its mixing proportion over the largest, so none is above 0.
  [[nodiscard]] const Row& logWeights() const { return logWeights_; }
  [[nodiscard]] double logLargestProportion() const { return logLargestProportion_; }

  // Gives Φ W, which has a row for each active node.
  [[nodiscard]] virtual Matrix nodes(const Matrix& weights) const = 0;
  // Gives Φᵀ B, where B has a row for each active node.
  [[nodiscard]] virtual Matrix transposeTimes(const Matrix& byNode) const = 0;
  // Gives the M-step's change to these weights. A full step is (ΦᵀGΦ + penalty × I′)⁻¹ B, where G holds the
  // masses and I′ spares the bias. Each design says how it damps that.
  [[nodiscard]] virtual Matrix step(const Row& mass, double penalty, const Matrix& b, const Matrix& weights,
                                    const Noise& noise) const = 0;
  // Gives Φ itself, or null if it is not held whole.
  [[nodiscard]] virtual const Matrix* matrix() const { return nullptr; }

 private:
  Indices activeNodes_;
  Row logWeights_;
  double logLargestProportion_ = 0;
};

// Gives the design for the sheet's basis. It does not depend on the weights, so it serves a whole training
// run.
std::unique_ptr<Design> designOf(const Sheet& sheet, const Mixture& mixture);

// Maps any latent points into the model's space, with the same arithmetic as the design's `nodes`.
Matrix sheetAt(const Sheet& sheet, const Matrix& points);

}  // namespace initlab
