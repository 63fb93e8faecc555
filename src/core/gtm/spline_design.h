// The design of a sheet of splines. Such a sheet has more detail than one noise variance can resolve where
// the rows are dense, and plain EM would blur it there until they all fell on one node. So its M-step is a
// partial one (generalised EM), which still never lowers the likelihood.

#pragma once

#include "core/gtm/design.h"
#include "core/gtm/spline_regression.h"

namespace initlab {

class SplineDesign : public Design {
 public:
  SplineDesign(const Sheet& sheet, const Mixture& mixture);

  [[nodiscard]] Matrix nodes(const Matrix& weights) const override { return regression_.times(weights); }
  [[nodiscard]] Matrix transposeTimes(const Matrix& byNode) const override {
    return regression_.transposeTimes(byNode);
  }
  // The step is smooth, and a node is held back in so far as its neighbours lie within the noise. Both
  // restraints weaken as the variance rises above its floor, since the rows are then not those that the
  // detail came from.
  [[nodiscard]] Matrix step(const Row& mass, double penalty, const Matrix& b, const Matrix& weights,
                            const Noise& noise) const override;

 private:
  SplineRegression regression_;
};

}  // namespace initlab
