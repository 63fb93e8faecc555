// The design of a sheet of radial basis functions. It holds Φ whole, and solves the M-step by Cholesky's
// method, in time that is cubic in the number of centres.

#pragma once

#include "core/gtm/design.h"

namespace initlab {

class DenseDesign : public Design {
 public:
  DenseDesign(const Sheet& sheet, const Mixture& mixture);

  [[nodiscard]] Matrix nodes(const Matrix& weights) const override;
  [[nodiscard]] Matrix transposeTimes(const Matrix& byNode) const override;
  // The step is damped towards zero in the directions that the system barely determines.
  [[nodiscard]] Matrix step(const Row& mass, double penalty, const Matrix& b, const Matrix& weights,
                            const Noise& noise) const override;
  [[nodiscard]] const Matrix* matrix() const override { return &matrix_; }

 private:
  [[nodiscard]] Matrix stepOfAllCentres(const Row& mass, double penalty, Matrix b) const;
  [[nodiscard]] Matrix stepOfCentresOnLand(const Row& mass, double penalty, const Matrix& b) const;

  Matrix matrix_;
  // A Gaussian reaches only the nodes near it, so after a neighbour start many reach none that is active.
  bool hasCentresAtSea_;
};

}  // namespace initlab
