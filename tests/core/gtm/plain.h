#pragma once

#include <numbers>

#include "core/gtm/model.h"
#include "support.h"

namespace initlab::testing {

// The E-step as the paper writes it: every row against every node, with nothing skipped or reduced.
struct PlainPosterior {
  PlainPosterior(const Gtm& model, const Matrix& x)
      : logShares(x.rows(), model.nodes.rows()), logDensity(x.rows()) {
    const double logNormalizer =
        std::log(static_cast<double>(model.nodes.rows())) +
        static_cast<double>(x.cols()) / 2 * std::log(2 * std::numbers::pi * model.noiseVariance);
    for (Index i = 0; i < x.rows(); ++i) {
      const Row scores =
          (model.nodes.rowwise() - x.row(i)).rowwise().squaredNorm() / (-2 * model.noiseVariance);
      const double best = scores.maxCoeff();
      const double logSum = best + std::log(exponential(scores.array() - best).sum());
      logShares.row(i) = scores.array() - logSum;
      logDensity[i] = logSum - logNormalizer;
    }
    shares = exponential(logShares);
  }

  static Matrix exponential(const Matrix& values) {
    return values.unaryExpr([](double value) { return std::exp(value); });
  }

  Matrix logShares;
  Matrix shares;
  Row logDensity;
};

}  // namespace initlab::testing
