#pragma once

#include <limits>
#include <numbers>
#include <utility>

#include "core/gtm/basis.h"
#include "core/gtm/query/mapping.h"
#include "core/gtm/start/starter.h"
#include "support.h"

namespace initlab::testing {

inline Gtm initGtm(const Matrix& x, const GtmOptions& options) {
  GtmStarter starter(x, options);
  while (starter.step()) {
  }
  return starter.result();
}

inline Matrix nodesOf(const Gtm& model) { return reconstruct(model, model.sheet.latent); }

// Asks for a neighbour start, on a sheet small enough for the sanitizers.
inline GtmOptions neighbourOptions(Count reduce = 0) {
  GtmOptions options = gridOptions({12, 11}, {9, 8});
  options.start = Start::kNeighbours;
  options.reduce = reduce;
  return options;
}

inline Matrix withGaps(Matrix x, double share) {
  Random random(5);
  for (Index i = 0; i < x.size(); ++i) {
    if (random.uniform() < share) x.data()[i] = std::numeric_limits<double>::quiet_NaN();
  }
  return x;
}

// Gauss and Jordan's elimination. Inverts in place, and gives the log of the determinant.
inline double invert(Matrix& a) {
  double logDeterminant = 0;
  for (Index p = 0; p < a.rows(); ++p) {
    const double pivot = std::exchange(a(p, p), 1);
    logDeterminant += std::log(pivot);
    a.row(p) /= pivot;
    for (Index i = 0; i < a.rows(); ++i) {
      const double factor = i == p ? 0 : std::exchange(a(i, p), 0);
      for (Index j = 0; j < a.cols(); ++j) a(i, j) -= factor * a(p, j);
    }
  }
  return logDeterminant;
}

// The E-step as the textbook writes it, for a model that only centres: every row against every node, each a
// Gaussian with a whole covariance over the row's known features. Nothing is skipped or reduced.
struct PlainPosterior {
  PlainPosterior(const Gtm& model, const Matrix& x)
      : nodes(nodesOf(model)),
        logShares(x.rows(), nodes.rows()),
        shares(x.rows(), nodes.rows()),
        logDensity(x.rows()),
        sums(Matrix::Zero(nodes.rows(), x.cols())),
        filled(x.rows(), x.cols()) {
    Matrix covariance = model.noise.variance * Matrix::Identity(x.cols(), x.cols());
    Matrix along = Matrix::Identity(x.cols(), x.cols());
    if (const auto& reduction = model.space.reduction) {
      along = plainProduct(reduction->axes.transpose(), reduction->axes);
      covariance = (model.noise.variance - reduction->variance) * along;
      covariance.diagonal().array() += reduction->variance;
    }
    for (Index i = 0; i < x.rows(); ++i) addRow(model, covariance, along, x.row(i), i);
    if (model.space.reduction) sums = plainProduct(sums, model.space.reduction->axes.transpose());
  }

  static Matrix exponential(const Matrix& values) {
    return values.unaryExpr([](double value) { return std::exp(value); });
  }

  Matrix nodes;
  Matrix logShares;
  Matrix shares;
  Row logDensity;
  // These are the expected values of RᵀX and ‖X‖², in the model's space.
  Matrix sums;
  double squares = 0;
  Matrix filled;

 private:
  void addRow(const Gtm& model, const Matrix& covariance, const Matrix& along, const Row& row, Index i) {
    Matrix pick = Matrix::Zero((row.array() == row.array()).count(), row.size());
    Matrix offsets(nodes.rows(), pick.rows());
    for (Index j = 0, known = 0; j < row.size(); ++j) {
      if (std::isnan(row[j])) continue;
      pick(known, j) = 1;
      offsets.col(known++) = row[j] - nodes.col(j).array();
    }
    const Matrix cross = plainProduct(pick, covariance);
    Matrix inverse = plainProduct(cross, pick.transpose());
    const double logNormalizer =
        invert(inverse) + static_cast<double>(pick.rows()) * std::log(2 * std::numbers::pi);
    const Matrix pulls = plainProduct(offsets, inverse);
    Row scores(offsets.rows());
    for (Index k = 0; k < scores.size(); ++k) {
      const double share = model.mixture.proportions ? (*model.mixture.proportions)[k]
                                                     : 1 / static_cast<double>(scores.size());
      scores[k] = std::log(share) - (pulls.row(k).dot(offsets.row(k)) + logNormalizer) / 2;
    }
    logDensity[i] = scores.maxCoeff() + std::log(exponential(scores.array() - scores.maxCoeff()).sum());
    logShares.row(i) = scores.array() - logDensity[i];
    shares.row(i) = exponential(logShares.row(i));

    Matrix expected = nodes + plainProduct(pulls, cross);
    filled.row(i) = plainProduct(shares.row(i), expected);
    for (Index j = 0; j < row.size(); ++j) {
      if (std::isnan(row[j])) filled(i, j) = model.space.encoder.withinRange(j, filled(i, j));
    }
    expected.rowwise() -= model.space.encoder.scaling.mean;
    const Matrix projected = model.space.reduction ? plainProduct(expected, along) : expected;
    for (Index k = 0; k < scores.size(); ++k) {
      sums.row(k) += shares(i, k) * expected.row(k);
      squares += shares(i, k) * projected.row(k).squaredNorm();
    }
    squares +=
        along.cwiseProduct(covariance - plainProduct(cross.transpose(), plainProduct(inverse, cross))).sum();
  }
};

}  // namespace initlab::testing
