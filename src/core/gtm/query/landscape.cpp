// A prediction is the nodes' values, weighted by the row's softened responsibilities. Its spread is that of
// all the values behind those nodes. A node with one row has none, so the usual error on rows left out is
// added to every node's. One factor, found on the same rows, then makes the spread a deviation.

#include "core/gtm/query/landscape.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/gtm/query/node_regression.h"
#include "core/math/rows.h"
#include "core/math/simd.h"
#include "core/size_limits.h"

namespace initlab {
namespace {

// This share of a Gaussian lies within one standard deviation of its mean.
constexpr double kWithinOneDeviation = 0.6827;

// Takes values to the range from −1 to 1, where their squares neither overflow nor vanish.
struct Range {
  explicit Range(const Row& values) {
    for (const double value : values) {
      low = std::fmin(low, value);
      high = std::fmax(high, value);
    }
    half = high > low ? high / 2 - low / 2 : 1;
  }

  [[nodiscard]] double unit(double value) const { return (value - (low / 2 + high / 2)) / half; }

  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();
  double half;
};

// A landscape's targets are the value, the same in the range's units, and the square of that.
enum Moment { kValue, kUnit, kSquare, kMoments };

double spreadOf(const double* moments) {
  return std::sqrt(std::max(moments[kSquare] - moments[kUnit] * moments[kUnit], 0.0));
}

// Gives each row's mean, by its softened responsibilities, of what the nodes have.
Matrix averageByPosterior(Locator& locator, Matrix x, const Matrix& byNode, double softness) {
  checkCells("the prediction", x.rows(), byNode.cols());
  Matrix means = Matrix::Zero(x.rows(), byNode.cols());
  const Gtm& model = locator.model();
  Row weights;
  locator.forEachRow(Observations(model.space, std::move(x)), model.mixture.cutoff,
                     [&](const ScoredRow& row) {
                       soften(row.posterior, softness, weights);
                       double total = 0;
                       for (Index k = 0; k < row.posterior.count; ++k) total += weights[k];
                       for (Index k = 0; k < row.posterior.count; ++k) {
                         const double* node = rowData(byNode, locator.activeNodes()[row.posterior.nodes[k]]);
                         simd::addScaled(rowData(means, row.index), weights[k] / total, node, means.cols());
                       }
                     });
  return means;
}

// Sets the validation and the calibration, and gives the usual error, in the range's units.
double validateAndCalibrate(const NodeRegression& regression, const Targets& moments, const Range& range,
                            Landscape& result) {
  const LeaveOneOut& leftOut = regression.leftOut;
  const Index rows = std::ssize(leftOut.rows);
  if (rows == 0) return 0;
  Row errors(rows);
  Row guesses(rows);
  for (Index i = 0; i < rows; ++i) {
    const double unit = moments.runs(leftOut.rows[i], kUnit);
    errors[i] = std::abs(leftOut.predicted(i, kUnit) - unit);
    guesses[i] = regression.nodes.overall[kUnit] - unit;
  }
  const auto rootMeanSquare = [&](const Row& all) {
    return range.half * all.norm() / std::sqrt(static_cast<double>(rows));
  };
  result.validation = {rootMeanSquare(errors), rootMeanSquare(guesses), rows};
  const double usual = quantile(errors, kWithinOneDeviation);
  if (usual == 0) return 0;
  for (Index i = 0; i < rows; ++i) errors[i] /= std::hypot(spreadOf(rowData(leftOut.predicted, i)), usual);
  result.calibration = quantile(errors, kWithinOneDeviation);
  return usual;
}

}  // namespace

Landscape landscape(Locator& locator, Matrix x, const Row& values) {
  const Range range(values);
  Targets moments{kMoments, Indices(values.size()), Matrix(values.size(), kMoments),
                  Row::Unit(kMoments, kUnit)};
  for (Index i = 0; i < values.size(); ++i) {
    const double unit = range.unit(values[i]);
    moments.first[i] = std::isnan(unit) ? -1 : 0;
    moments.runs.row(i) << values[i], unit, unit * unit;
  }
  const NodeRegression regression = regressOnNodes(locator, std::move(x), moments);
  const NodeMeans& nodes = regression.nodes;

  Landscape result;
  const double usualError = validateAndCalibrate(regression, moments, range, result);
  result.softness = regression.leftOut.softness;
  result.mass = nodes.mass;
  result.values.resize(nodes.mass.size());
  result.spreads.resize(nodes.mass.size());
  for (Index k = 0; k < nodes.mass.size(); ++k) {
    // A weighted mean lies among its values, whatever rounding says.
    result.values[k] = std::clamp(nodes.means(k, kValue), range.low, range.high);
    result.spreads[k] = range.half * std::hypot(spreadOf(rowData(nodes.means, k)), usualError);
  }
  return result;
}

ClassMap classMap(Locator& locator, Matrix x, const Indices& labels) {
  const Index classes = labels.maxCoeff() + 1;
  auto [nodes, leftOut] = regressOnNodes(
      locator, std::move(x), {classes, labels, Matrix::Ones(labels.size(), 1), Row::Ones(classes)});
  Validation validation{0, 0, std::ssize(leftOut.rows)};
  for (Index i = 0; i < validation.rows; ++i) {
    const int label = labels[leftOut.rows[i]];
    const auto isWrong = [&](const double* shares) {
      return std::max_element(shares, shares + classes) != shares + label ? 1 : 0;
    };
    validation.error += isWrong(rowData(leftOut.predicted, i));
    validation.baseline += isWrong(nodes.overall.data());
  }
  for (double* sum : {&validation.error, &validation.baseline})
    *sum /= static_cast<double>(std::max<Count>(validation.rows, 1));
  return {std::move(nodes.means), nodes.mass, leftOut.softness, validation};
}

Prediction predictValues(Locator& locator, Matrix x, const Landscape& landscape) {
  const Range range(landscape.values);
  const double scale = std::max(range.high > range.low ? range.half : 0, landscape.spreads.maxCoeff());
  Matrix moments(landscape.values.size(), kMoments);
  for (Index k = 0; k < moments.rows(); ++k) {
    const double unit = scale > 0 ? range.unit(landscape.values[k]) * range.half / scale : 0;
    const double spread = scale > 0 ? landscape.spreads[k] / scale : 0;
    moments.row(k) << landscape.values[k], unit, unit * unit + spread * spread;
  }
  const Matrix means = averageByPosterior(locator, std::move(x), moments, landscape.softness);
  Prediction result{Row(means.rows()), Row(means.rows())};
  for (Index i = 0; i < means.rows(); ++i) {
    result.values[i] = std::clamp(means(i, kValue), range.low, range.high);
    result.deviations[i] = landscape.calibration * spreadOf(rowData(means, i)) * scale;
  }
  return result;
}

Matrix predictClasses(Locator& locator, Matrix x, const ClassMap& classMap) {
  return averageByPosterior(locator, std::move(x), classMap.probabilities, classMap.softness);
}

}  // namespace initlab
