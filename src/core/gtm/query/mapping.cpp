// y(z) = Wᵀφ(z). Its magnification is √det(J Jᵀ) for the L × d Jacobian J
// (Bishop, Svensén and Williams, 1997; Netlab's gtmfwd and gtmmag).

#include "core/gtm/query/mapping.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/gtm/design.h"
#include "core/gtm/query/sheet_probe.h"
#include "core/math/rows.h"
#include "core/size_limits.h"

namespace initlab {
namespace {

// Gives √det(J Jᵀ) as base times height, which keeps the digits that squaring J would lose.
double spannedVolume(Matrix edges) {
  double volume = 1;
  for (Index l = 0; l < edges.rows(); ++l) {
    const double height = edges.row(l).norm();
    if (height == 0) return 0;
    volume *= height;
    edges.row(l) /= height;
    for (Index later = l + 1; later < edges.rows(); ++later) {
      edges.row(later) -= edges.row(later).dot(edges.row(l)) * edges.row(l);
    }
  }
  return volume;
}

// Picks nodes by their mixing proportions, with one uniform draw each.
class NodePicker {
 public:
  explicit NodePicker(const Gtm& model)
      : ends_(model.mixture.relativeProportions(model.sheet.latent.rows())) {
    std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
  }

  Index pick(Random& random) const {
    const double* last = &ends_.coeffRef(ends_.size() - 1);
    return std::upper_bound(ends_.data(), last, random.uniform() * *last) - ends_.data();
  }

 private:
  // The cumulative proportions.
  Row ends_;
};

}  // namespace

Matrix reconstruct(const Gtm& model, const Matrix& points) {
  checkCells("the reconstruction", points.rows(), model.space.encoder.features());
  return model.space.toUserUnits(sheetAt(model.sheet, points));
}

Row magnification(const Gtm& model, const Matrix& points) {
  const Encoder& encoder = model.space.encoder;
  SheetProbe probe(model.sheet, kRoundingCutoff);
  Row factors(points.rows());
  for (Index i = 0; i < points.rows(); ++i) {
    const Matrix local = model.space.toEncoded(probe.at(points.row(i)));
    const Matrix edges =
        local.bottomRows(points.cols()).array().rowwise() * encoder.slopes(local.row(0)).array();
    factors[i] = spannedVolume(edges);
  }
  return factors;
}

Matrix sampleRows(const Gtm& model, Count count, Seed seed) {
  checkCells("the sample", count, model.space.encoder.features());
  const Matrix nodes = sheetAt(model.sheet, model.sheet.latent);
  const NodePicker picker(model);
  const double deviation = std::sqrt(model.noise.variance);
  Random random(seed);
  Matrix rows(static_cast<Index>(count), model.space.encoder.features());
  Indices picked(rows.rows());
  for (Index i = 0; i < rows.rows(); ++i) {
    picked[i] = static_cast<int>(picker.pick(random));
    for (double& cell : rows.row(i)) cell = random.normal();
  }
  Matrix onSheet = pickRows(nodes, listOf(picked));
  if (const auto& reduction = model.space.reduction) {
    // The noise gets one deviation everywhere, and the difference along the axes.
    const double across = std::sqrt(reduction->variance);
    onSheet += (deviation - across) * reduction->coordinates(rows);
    rows = across * rows + model.space.toEncoded(std::move(onSheet));
  } else {
    rows = onSheet + deviation * rows;
  }
  model.space.encoder.decode(rows);
  return rows;
}

}  // namespace initlab
