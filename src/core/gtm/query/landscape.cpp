// A prediction is the nodes' values, weighted by the row's softened responsibilities. Its spread is that of
// all the values behind those nodes. A node with one row has none, so the usual error on rows left out is
// added to every node's. One factor, found on the same rows, then makes the spread a deviation.

#include "core/gtm/query/landscape.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

#include "core/gtm/query/held_out.h"
#include "core/gtm/query/node_regression.h"
#include "core/math/rows.h"
#include "core/math/simd.h"
#include "core/size_limits.h"

namespace initlab {
namespace {

// This share of a Gaussian lies within one standard deviation of its mean.
constexpr double kWithinOneDeviation = 0.6827;
constexpr int kSmoothingIterations = 100;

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

struct RowMeans {
  Matrix means;
  Indices unknown;
};

// Gives each row's mean, by its softened responsibilities, of what the nodes have.
RowMeans averageByPosterior(Locator& locator, Matrix x, const Matrix& byNode, double temperature) {
  checkCells("the prediction", x.rows(), byNode.cols());
  RowMeans result{Matrix::Zero(x.rows(), byNode.cols()), Indices(x.rows())};
  const Gtm& model = locator.model();
  const Observations table(model.space, std::move(x));
  Row weights;
  locator.forEachRow(table, model.mixture.cutoff, [&](const ScoredRow& row) {
    const RowPosterior& posterior = row.posterior;
    const bool isUnknown = row.coverage.features == 0;
    result.unknown[row.index] = isUnknown ? 1 : 0;
    // An unknown row's posterior is the mixing proportions, which softening would only distort.
    soften(posterior.scores, posterior.count, isUnknown ? 1 : temperature, weights);
    double total = 0;
    for (Index k = 0; k < posterior.count; ++k) total += weights[k];
    for (Index k = 0; k < posterior.count; ++k) {
      const double* node = rowData(byNode, locator.activeNodes()[posterior.nodes[k]]);
      simd::addScaled(rowData(result.means, row.index), weights[k] / total, node, byNode.cols());
    }
  });
  return result;
}

// A node with a few rows of one class is certain of it, and sometimes wrong. This fits, by EM on the rows
// left out, the weight of an even guess in a mixture with the predictions. Laplace's rule keeps it above 0.
double fitLabelSmoothing(const HeldOutPredictions& leftOut, const Indices& labels) {
  const double even = 1 / static_cast<double>(leftOut.predicted.cols());
  const Index rows = std::ssize(leftOut.rows);
  double labelSmoothing = 0.5;
  for (int iteration = 0; iteration < kSmoothingIterations; ++iteration) {
    double guessed = 0;
    for (Index i = 0; i < rows; ++i) {
      const double predicted = std::max(leftOut.predicted(i, labels[leftOut.rows[i]]), 0.0);
      guessed += labelSmoothing * even / (labelSmoothing * even + (1 - labelSmoothing) * predicted);
    }
    labelSmoothing = (guessed + 1) / static_cast<double>(rows + 2);
  }
  return labelSmoothing;
}

// Sets the validation and the calibration, and gives the usual error, in the range's units.
double validateAndCalibrate(const HeldOutPredictions& leftOut, const Targets& moments, const Range& range,
                            Landscape& result) {
  const Index rows = std::ssize(leftOut.rows);
  if (rows == 0) return 0;
  Row errors(rows);
  Row guesses(rows);
  for (Index i = 0; i < rows; ++i) {
    const double unit = moments.runs(leftOut.rows[i], kUnit);
    errors[i] = std::abs(leftOut.predicted(i, kUnit) - unit);
    guesses[i] = leftOut.guessed(i, kUnit) - unit;
  }
  const auto rootMeanSquare = [&](const Row& all) {
    return range.half * all.norm() / std::sqrt(static_cast<double>(rows));
  };
  result.validation = {rootMeanSquare(errors), rootMeanSquare(guesses), rows, leftOut.split};
  const double usual = quantile(errors, kWithinOneDeviation);
  if (usual == 0) return 0;
  for (Index i = 0; i < rows; ++i) errors[i] /= std::hypot(spreadOf(rowData(leftOut.predicted, i)), usual);
  result.calibration = quantile(errors, kWithinOneDeviation);
  return usual;
}

}  // namespace

Landscape landscape(Locator& locator, const Matrix& x, const Row& values, const HoldOut& holdOut) {
  const Range range(values);
  Targets moments{kMoments, Indices::Zero(values.size()), Matrix(values.size(), kMoments),
                  Row::Unit(kMoments, kUnit)};
  for (Index i = 0; i < values.size(); ++i) {
    const double unit = range.unit(values[i]);
    moments.runs.row(i) << values[i], unit, unit * unit;
  }
  const NodeMeans nodes = averageOverNodes(locator, x, moments);
  const HeldOutPredictions leftOut = predictHeldOut(locator, x, moments, nodes, holdOut, {});

  Landscape result;
  const double usualError = validateAndCalibrate(leftOut, moments, range, result);
  result.temperature = leftOut.temperature;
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

ClassMap classMap(Locator& locator, const Matrix& x, const Indices& labels, const HoldOut& holdOut) {
  const Index classes = labels.maxCoeff() + 1;
  const Targets indicators{classes, labels, Matrix::Ones(labels.size(), 1), Row::Ones(classes)};
  NodeMeans nodes = averageOverNodes(locator, x, indicators);
  const HeldOutPredictions leftOut = predictHeldOut(locator, x, indicators, nodes, holdOut, labels);
  Validation validation{0, 0, std::ssize(leftOut.rows), leftOut.split};
  for (Index i = 0; i < validation.rows; ++i) {
    const int label = labels[leftOut.rows[i]];
    const auto isWrong = [&](const double* shares) {
      return std::max_element(shares, shares + classes) != shares + label ? 1 : 0;
    };
    validation.error += isWrong(rowData(leftOut.predicted, i));
    validation.baseline += isWrong(rowData(leftOut.guessed, i));
  }
  for (double* sum : {&validation.error, &validation.baseline})
    *sum /= static_cast<double>(std::max<Count>(validation.rows, 1));
  return {std::move(nodes.means), nodes.mass, leftOut.temperature, fitLabelSmoothing(leftOut, labels),
          validation};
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
  const auto [means, unknown] = averageByPosterior(locator, std::move(x), moments, landscape.temperature);
  Prediction result{Row(means.rows()), Row(means.rows()), unknown};
  for (Index i = 0; i < means.rows(); ++i) {
    result.values[i] = std::clamp(means(i, kValue), range.low, range.high);
    result.deviations[i] = landscape.calibration * spreadOf(rowData(means, i)) * scale;
  }
  return result;
}

ClassPrediction predictClasses(Locator& locator, Matrix x, const ClassMap& classMap) {
  auto [means, unknown] =
      averageByPosterior(locator, std::move(x), classMap.probabilities, classMap.temperature);
  const double even = classMap.labelSmoothing / static_cast<double>(means.cols());
  for (double& share : std::span(means.data(), means.size()))
    share = (1 - classMap.labelSmoothing) * share + even;
  return {std::move(means), std::move(unknown)};
}

}  // namespace initlab
