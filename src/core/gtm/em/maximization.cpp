// Netlab's gtmem: solve (ΦᵀGΦ + ασ²I′)W = ΦᵀRᵀX, where G holds R's column sums and I′ spares the bias. Then
// σ² = Σ R ‖x − y‖² / nd, with the new nodes.

#include "core/gtm/em/maximization.h"

#include <utility>

#include "core/math/product.h"

namespace initlab {
namespace {

// Gives Σ weight_i a_ij b_ij for each column j, over as many rows as there are weights.
Row columnDots(const Matrix& a, const Matrix& b, const Row& weights) {
  Row dots = Row::Zero(a.cols());
  double* sums = dots.data();
  for (Index i = 0; i < weights.size(); ++i) {
    for (Index j = 0; j < a.cols(); ++j) sums[j] += a(i, j) * (b(i, j) * weights[i]);
  }
  return dots;
}

}  // namespace

void fitWeights(Gtm& model, const Design& design, const Statistics& statistics, double penalty) {
  const Index functions = model.sheet.centres.rows();
  const Matrix& before = model.sheet.weights;
  // Solving for the change leaves alone whatever a singular system does not determine. The gradient goes
  // through the nodes, because system × weights would round in just those directions.
  Matrix gradient =
      statistics.moments - design.transposeTimes(scaledRows(design.nodes(before), statistics.mass));
  gradient.topRows(functions) -= penalty * before.topRows(functions);
  const Matrix step = design.step(statistics.mass, penalty, gradient, before, model.noise);
  Matrix after = model.space.roundedAsStored(before + step);

  // A bias that holds a huge mean is rounded as it is stored, perhaps by more than the step gained. Each
  // column is a problem of its own, so one that has lost goes back.
  const Matrix change = after - before;
  const Matrix moved = design.nodes(change);
  const Row gain = 2 * columnDots(change, gradient, Row::Ones(functions + 1)) -
                   penalty * columnDots(change, change, Row::Ones(functions)) -
                   columnDots(moved, moved, statistics.mass);
  for (Index j = 0; j < gain.size(); ++j) {
    if (gain[j] < 0) after.col(j) = before.col(j);
  }
  model.sheet.weights = model.space.roundedAsStored(std::move(after));
}

double squaredResidual(const Gtm& model, const Design& design, const Statistics& statistics) {
  const Matrix& weights = model.sheet.weights;
  const Matrix nodes = design.nodes(weights);
  return statistics.squares - 2 * columnDots(weights, statistics.moments, Row::Ones(weights.rows())).sum() +
         columnDots(nodes, nodes, statistics.mass).sum();
}

double priorPenalty(const Sheet& sheet) {
  return sheet.prior / 2 * sheet.weights.topRows(sheet.centres.rows()).squaredNorm();
}

double expectedLogPosterior(const Gtm& model, const Design& design, const Statistics& statistics) {
  const double variance = model.noise.variance;
  return -squaredResidual(model, design, statistics) / (2 * variance) -
         statistics.cells() * logGaussianScale(variance) - priorPenalty(model.sheet);
}

void maximize(Gtm& model, const Design& design, const Statistics& statistics) {
  const double cells = statistics.cells();
  if (cells == 0) return;
  fitWeights(model, design, statistics, model.sheet.prior * model.noise.variance);
  model.noise.setVariance(squaredResidual(model, design, statistics) / cells, model.notices);
}

}  // namespace initlab
