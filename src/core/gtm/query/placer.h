#pragma once

#include <array>

#include "core/eigen.h"
#include "core/gtm/em/evidence.h"
#include "core/gtm/query/sheet_probe.h"
#include "core/gtm/sheet.h"

namespace initlab {

// Finds the point of the sheet that is nearest to a row, between the nodes.
class Placer {
 public:
  explicit Placer(const Sheet& sheet);

  // `target` is the row in the model's space, or that of its evidence.
  // `position` starts at the row's likeliest latent point, whose number is `node`.
  void place(const double* target, const Evidence* evidence, int node, double* position);
  // Neither a step nor rounding may carry a point off the edge.
  void keepOnMap(double* point) const;

 private:
  struct Visit {
    int node = -1;
    Matrix local;
  };

  const Matrix& probeNode(int node);
  bool findStep(const double* target, const Matrix& local, const Matrix& weighed);

  SheetProbe probe_;
  Row lowest_;
  Row highest_;
  double spacing_;                 // Between neighbouring latent points.
  std::array<Visit, 256> visits_;  // Neighbouring rows start from the same few nodes.
  // Room for one row's work.
  Matrix system_;
  Row step_;
  Indices localRows_;
  Matrix weighed_;
  Row trial_;
};

}  // namespace initlab
