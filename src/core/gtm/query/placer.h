// Finds the point of the sheet that is nearest to a row, so that rows are drawn between the nodes and not on
// them.

#pragma once

#include <vector>

#include "core/eigen.h"
#include "core/gtm/em/evidence.h"
#include "core/gtm/query/sheet_probe.h"
#include "core/gtm/sheet.h"

namespace initlab {

class Placer {
 public:
  // The sheet must outlive the placer.
  explicit Placer(const Sheet& sheet);

  // `target` is the row in the model's space, or the target of its evidence if it has one. `position` holds L
  // coordinates, which come in as those of the latent point to start from, whose number is `node`.
  void place(const double* target, const Evidence* evidence, int node, double* position);
  // Clamps a point to the box of the latent points, which neither a step nor rounding may leave.
  void keepOnMap(double* point) const;

 private:
  const Matrix& probeNode(int node);
  // `local` is a probe of the sheet, and `weighted` is the same times the row's precision. Gives false if
  // there is no step to take.
  bool findStep(const double* target, const Matrix& local, const Matrix& weighted);

  SheetProbe probe_;
  Row lowest_;
  Row highest_;
  // Neighbouring latent points are about this far apart.
  double spacing_;
  double leastSteepness_;
  // Radial basis functions are slow to sum, so each node's probe is kept once it is made. Splines need none.
  std::vector<Matrix> nodeProbes_;

  // The rest is scratch space for one row.
  Matrix system_;
  Row step_;
  Indices localRows_;
  Matrix weighted_;
  Row trial_;
};

}  // namespace initlab
