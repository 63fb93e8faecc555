// Netlab's gtminit. A standardised latent point z is sent, by least squares, to mean + Σ z_l √λ_l u_l over
// the first L principal axes. The noise variance is the smaller of λ_(L+1) and half the nodes' mean squared
// gap.

#include "core/gtm/start/flat_start.h"

#include <algorithm>

#include "core/gtm/basis.h"
#include "core/gtm/start/layout.h"
#include "core/math/distances.h"
#include "core/math/pca.h"
#include "core/math/product.h"

namespace initlab {
namespace {

struct Sheet {
  Matrix weights;  // M × d, without the bias.
  Matrix shape;    // The nodes, in any coordinates that keep their distances.
};

// `centred` holds the activations less their means, which is least squares with a bias.
Sheet principalSheet(const Matrix& latent, const Matrix& centred, const Spectrum& axes) {
  const Index spanned = std::min(latent.cols(), axes.values.size());
  Matrix targets = Scaling(summarizeColumns(latent), true).applied(latent).leftCols(spanned);
  targets.array().rowwise() *= axes.values.head(spanned).array().sqrt();
  const Matrix coefficients = solveLeastSquares(centred, targets);
  return {multiply(coefficients, axes.vectors.topRows(spanned)), multiply(centred, coefficients)};
}

// Normal weights, scaled to give the nodes each column's spread: the right size, in no useful direction.
Sheet randomSheet(const Matrix& centred, const Row& deviation, Random& random) {
  Matrix weights(centred.cols(), deviation.size());
  for (Index i = 0; i < weights.size(); ++i) weights.data()[i] = random.normal();
  const Scaling drawn(summarizeColumns(multiply(centred, weights)), true);
  weights.array().rowwise() *= deviation.array() / drawn.scale.array();
  return {weights, multiply(centred, weights)};
}

}  // namespace

void startFlat(const Matrix& x, const Scaling& scaling, const Row& deviation, const GtmOptions& options,
               std::optional<Index> askedDimensions, Gtm& model) {
  Spectrum axes = principalAxes(x, scaling, std::min({askedDimensions.value_or(2) + 1, x.rows(), x.cols()}));
  const Index rank = rankOf(axes);
  axes.values.tail(axes.values.size() - rank).setZero();
  const Index dimensions = chooseDimensions(rank, askedDimensions, model.notices);

  Random random(options.seed);
  placeBasis(flatLayout(x, options, dimensions), dimensions, options, random, model);
  Matrix centred = activations(model, model.latent);
  const Row meanActivation = centred.colwise().mean();
  centred.rowwise() -= meanActivation;
  const Sheet sheet = options.start == Start::kRandom ? randomSheet(centred, deviation, random)
                                                      : principalSheet(model.latent, centred, axes);

  Matrix weights(sheet.weights.rows() + 1, x.cols());
  weights << sheet.weights, -multiply(meanActivation, sheet.weights);
  setCentredWeights(model, weights);
  const double halfGap = squaredNearestDistances(sheet.shape).mean() / 2;
  setNoiseVariance(model, rank > dimensions ? std::min(halfGap, axes.values[dimensions]) : halfGap);
}

}  // namespace initlab
