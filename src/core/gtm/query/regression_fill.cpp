// A row's centre lies between the table's mean and that of the prototypes that are nearest in its known
// features. Its gaps are that centre's values, plus the regression on how far its known features lie from the
// centre.

#include "core/gtm/query/regression_fill.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "core/gtm/query/prototypes.h"

namespace initlab {
namespace {

// There is a prototype for each fitted row, up to this many, so a neighbourhood does not depend on the
// sheet's size. With 256, fills err 4% more. Raising it finds a long table nearer neighbours, in linear time.
constexpr Count kMostFillPrototypes = 4'096;

struct Normal {
  [[nodiscard]] double logKernel(double value) const {
    return -(value - mean) * (value - mean) / (2 * variance);
  }

  double mean;
  double variance;
};

// Undoing a transform gives a median, and the mean of a skewed column lies further out. This finds how much
// further from the column's own values, each weighted by how much likelier the row's known cells have made
// it. If they say nothing, the result is the column's mean.
class SkewCorrection {
 public:
  SkewCorrection(const Encoder& encoder, const Fence& fence, Row quantiles, Normal prior)
      : transform_(fence.transform),
        mean_(encoder.scaling.mean[fence.feature]),
        scale_(encoder.scaling.scale[fence.feature]),
        quantiles_(std::move(quantiles)),
        encoded_(quantiles_.unaryExpr(
            [&](double value) { return (transform_.compress(value) - mean_) / scale_; })),
        prior_(prior) {}

  // Takes the gap's distribution in encoded units, and gives what to add to its decoded mean.
  double operator()(Normal posterior) const {
    const Row logRatios = encoded_.unaryExpr(
        [&](double value) { return posterior.logKernel(value) - prior_.logKernel(value); });
    const double best = logRatios.maxCoeff();
    const Row weights = logRatios.unaryExpr([&](double logRatio) { return std::exp(logRatio - best); });
    const double total = weights.sum();
    // A row that is absurdly far out leaves no weight anywhere.
    if (!(total > 0)) return 0;
    const double meanEncoded = weights.dot(encoded_) / total;
    const double meanValue = weights.dot(quantiles_) / total;
    return meanValue - transform_.release(meanEncoded * scale_ + mean_);
  }

 private:
  Transform transform_;
  double mean_;
  double scale_;
  // The column's quantile bins, in the user's units and encoded.
  Row quantiles_;
  Row encoded_;
  Normal prior_;
};

// A regression can give a level a share below 0. This makes each category's shares probabilities again.
void normalizeLevels(const Encoder& encoder, Matrix& features) {
  const std::vector<Index> starts = featureStarts(encoder.levels, std::ssize(encoder.levels));
  for (Index column = 0; column < std::ssize(encoder.levels); ++column) {
    if (holdsNumbers(encoder.levels, column)) continue;
    for (Index i = 0; i < features.rows(); ++i) {
      auto shares = features.row(i).segment(starts[column], encoder.levels[column].indicators());
      shares = shares.cwiseMax(0);
      const double total = shares.sum();
      if (total > 0) shares /= total;
    }
  }
}

}  // namespace

Matrix expectByRegression(const Gtm& model, const Regression& regression, Matrix x) {
  const Encoder& encoder = model.space.encoder;
  Matrix rows = encoder.encode(std::move(x));
  const Matrix prototypes = model.space.toEncoded(
      drawPrototypes(model, static_cast<Index>(std::min(regression.rows, kMostFillPrototypes))));
  const Matrix localMeans = neighbourMeans(prototypes, rows, {});

  const Matrix covariance = covarianceOf(regression);
  GaussianConditional conditional(covariance);
  // Only a gap has a variance.
  Matrix variances = Matrix::Zero(rows.rows(), rows.cols());
  for (Index i = 0; i < rows.rows(); ++i) {
    const bool isBlank = rows.row(i).array().isNaN().all();
    const double locality = isBlank ? 0 : regression.locality;
    conditional.fill(rowData(rows, i), (1 - locality) * regression.mean + locality * localMeans.row(i));
    for (Index gap = 0; gap < std::ssize(conditional.gaps()); ++gap)
      variances(i, conditional.gaps()[gap]) = conditional.gapCovariance()(gap, gap);
  }

  Matrix features = rows;
  encoder.decode(features);
  for (Index f = 0; f < std::ssize(encoder.fences); ++f) {
    const Fence& fence = encoder.fences[f];
    const Index j = fence.feature;
    const SkewCorrection correction(encoder, fence,
                                    regression.quantiles.segment(f * kQuantileBins, kQuantileBins),
                                    {regression.mean[j], covariance(j, j)});
    for (Index i = 0; i < rows.rows(); ++i) {
      if (variances(i, j) > 0) features(i, j) += correction({rows(i, j), variances(i, j)});
    }
  }
  normalizeLevels(encoder, features);
  return features;
}

}  // namespace initlab
