#include "core/gtm/design.h"

#include <algorithm>
#include <cmath>

#include "core/gtm/basis.h"
#include "core/gtm/dense_design.h"
#include "core/gtm/spline_design.h"
#include "core/math/product.h"

namespace initlab {

Design::Design(const Sheet& sheet, const Mixture& mixture) {
  const Row proportions = mixture.relativeProportions(sheet.latent.rows());
  const double largest = proportions.maxCoeff();
  logLargestProportion_ = std::log(largest) - std::log(proportions.sum());
  activeNodes_.resize((proportions.array() > 0).count());
  logWeights_.resize(activeNodes_.size());
  Index k = 0;
  for (int node = 0; node < proportions.size(); ++node) {
    if (!(proportions[node] > 0)) continue;
    activeNodes_[k] = node;
    logWeights_[k] = std::log(proportions[node] / largest);
    ++k;
  }
}

std::unique_ptr<Design> designOf(const Sheet& sheet, const Mixture& mixture) {
  if (sheet.basis == Basis::kSpline) return std::make_unique<SplineDesign>(sheet, mixture);
  return std::make_unique<DenseDesign>(sheet, mixture);
}

Matrix sheetAt(const Sheet& sheet, const Matrix& points) {
  const Matrix& weights = sheet.weights;
  if (sheet.basis == Basis::kSpline) return SplineRegression(sheet, points).times(weights);
  // Φ is formed a block at a time, as there may be millions of points.
  Matrix images(points.rows(), weights.cols());
  for (Index start = 0; start < points.rows(); start += kRowsInCache) {
    const Index count = std::min(kRowsInCache, points.rows() - start);
    images.middleRows(start, count) = multiply(designMatrix(sheet, points.middleRows(start, count)), weights);
  }
  return images;
}

}  // namespace initlab
