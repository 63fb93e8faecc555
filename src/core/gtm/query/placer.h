// Finds the point of the sheet that is nearest to a row, so that rows are drawn between the nodes and not on
// them.

#pragma once

#include <array>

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
  // Neighbouring rows start from the same few nodes, so this many probes of nodes are cached.
  static constexpr size_t kCachedNodes = 256;

  struct CachedProbe {
    int node = -1;
    Matrix local;
  };

  const Matrix& probeNode(int node);
  // `local` is a probe of the sheet, and `weighted` is the same times the row's precision. Gives false if
  // there is no step to take.
  bool findStep(const double* target, const Matrix& local, const Matrix& weighted);

  SheetProbe probe_;
  Row lowest_;
  Row highest_;
  // Neighbouring latent points are about this far apart.
  double spacing_;
  std::array<CachedProbe, kCachedNodes> cache_;

  // The rest is scratch space for one row.
  Matrix system_;
  Row step_;
  Indices localRows_;
  Matrix weighted_;
  Row trial_;
};

}  // namespace initlab
