// Netlab's gtminit. A standardised latent point z is sent, by least squares, to mean + Σ z_l √λ_l u_l over
// the first L principal axes. The noise variance is the smaller of λ_(L+1) and half the mean squared
// distance between neighbouring nodes.

#include "core/gtm/start/flat_start.h"

#include <algorithm>

#include "core/gtm/basis.h"
#include "core/gtm/start/sample.h"
#include "core/gtm/start/sheet_size.h"
#include "core/math/distances.h"
#include "core/math/pca.h"
#include "core/math/product.h"

namespace initlab {
namespace {

struct FlatSheet {
  // M × d, without the bias.
  Matrix weights;
  // The nodes, in any coordinates that keep their distances.
  Matrix shape;
};

// `centred` holds the activations less their means, which is least squares with a bias.
FlatSheet principalSheet(const Matrix& latent, const Matrix& centred, const Spectrum& axes) {
  const Index spanned = std::min(latent.cols(), axes.values.size());
  Matrix targets = Scaling(summarizeColumns(latent), true).applied(latent).leftCols(spanned);
  targets.array().rowwise() *= axes.values.head(spanned).array().sqrt();
  const Matrix coefficients = solveLeastSquares(centred, targets);
  return {multiply(coefficients, axes.vectors.topRows(spanned)), multiply(centred, coefficients)};
}

// Draws normal weights, scaled to give the nodes each column's standard deviation: the right size, in no
// useful direction.
FlatSheet randomSheet(const Matrix& centred, const Row& deviation, Random& random) {
  Matrix weights(centred.cols(), deviation.size());
  for (Index i = 0; i < weights.size(); ++i) weights.data()[i] = random.normal();
  const Scaling drawn(summarizeColumns(multiply(centred, weights)), true);
  weights.array().rowwise() *= deviation.array() / drawn.scale.array();
  return {weights, multiply(centred, weights)};
}

// `scaling` takes x, which has no gaps, to the model's space, and `deviation` is that of each column there.
void layFlatSheet(const Matrix& x, const Scaling& scaling, const Row& deviation, const GtmOptions& options,
                  std::optional<Index> askedDimensions, Gtm& model) {
  Spectrum axes = principalAxes(x, scaling, std::min({askedDimensions.value_or(2) + 1, x.rows(), x.cols()}));
  const Index rank = rankOf(axes);
  axes.values.tail(axes.values.size() - rank).setZero();
  const Index dimensions = chooseDimensions(rank, askedDimensions, model.notices);

  Random random(options.seed);
  placeBasis(flatSheetSize(x, options, dimensions), dimensions, model.space.encoder.features(), options,
             random, model.sheet);
  Matrix centred = activations(model.sheet, model.sheet.latent);
  const Row meanActivation = centred.colwise().mean();
  centred.rowwise() -= meanActivation;
  const FlatSheet flat = options.start == Start::kRandom ? randomSheet(centred, deviation, random)
                                                         : principalSheet(model.sheet.latent, centred, axes);

  Matrix weights(flat.weights.rows() + 1, x.cols());
  weights << flat.weights, -multiply(meanActivation, flat.weights);
  model.sheet.weights = model.space.roundedAsStored(weights);
  const double halfSpacing = squaredNearestDistances(flat.shape).mean() / 2;
  model.noise.setVariance(rank > dimensions ? std::min(halfSpacing, axes.values[dimensions]) : halfSpacing,
                          model.notices);
}

}  // namespace

void startFlat(const Matrix& x, const Row& deviation, bool hasGaps, const GtmOptions& options,
               std::optional<Index> askedDimensions, Gtm& model) {
  const auto axes = static_cast<Index>(options.reduce.value_or(0));
  // A plain table is read where it lies.
  if (const Scaling* scaling = model.space.plainScaling(); scaling && !hasGaps && axes == 0)
    return layFlatSheet(x, *scaling, deviation, options, askedDimensions, model);

  const Indices rows = informativeRows(x, model.space.encoder, hasGaps);
  if (axes > 0) {
    const Indices drawn = fixedSample(rows, kMostRowsForAxes);
    Reduction& reduction =
        model.space.reduction.emplace(fitReduction(x, listOf(drawn), model.space.encoder, axes));
    const double variance = reduction.varianceLeftOut(model.space.encoder.encode(pickRows(x, listOf(drawn))));
    reduction.variance = std::max(variance, model.noise.floor);
    model.mixture.cutoff = kShortCutoff;
  }
  Matrix points = model.space.pointsOf(x, listOf(rows));
  fillGaps(points, Row::Zero(points.cols()));
  const Row ofPoints = summarizeColumns(points).deviation;
  layFlatSheet(points, Scaling({Row::Zero(points.cols()), ofPoints}, false), ofPoints, options,
               askedDimensions, model);
}

}  // namespace initlab
