// A prediction is a weighted mean of the nodes' values, and its spread is the standard deviation of all the
// values behind those nodes. A node with one row has no spread, so the typical error on held-out rows is
// added to every node's. One factor, found on the same rows, then makes the spread a deviation that two
// thirds of the errors lie within.

#include "core/gtm/query/landscape.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

#include "core/gtm/query/held_out.h"
#include "core/gtm/query/node_regression.h"
#include "core/math/bisect.h"
#include "core/math/moments.h"
#include "core/math/rows.h"
#include "core/size_limits.h"

namespace initlab {
namespace {

// The range of some values. Taken to the range from −1 to 1, their squares neither overflow nor vanish.
struct Range {
  explicit Range(const Row& values)
      : low(values.minCoeff()), high(values.maxCoeff()), halfWidth(high / 2 - low / 2) {}

  [[nodiscard]] double middle() const { return low / 2 + high / 2; }
  // A weighted mean lies among its values, whatever rounding says.
  [[nodiscard]] double clamp(double mean) const { return std::clamp(mean, low, high); }

  double low;
  double high;
  double halfWidth;
};

// A landscape averages three targets: the value, the same centred and scaled, and the square of that.
enum Moment { kValue, kScaled, kSquare, kMoments };

// Gives the standard deviation of the scaled values that have these means.
double spreadOf(const Row& moments) {
  return std::sqrt(std::max(moments[kSquare] - moments[kScaled] * moments[kScaled], 0.0));
}

// Gives the size that the same share of these lie within as of a Gaussian within one standard deviation.
double robustDeviation(const Row& sizes) { return quantile(sizes, std::erf(1 / std::numbers::sqrt2)); }

// How a landscape's held-out errors compare with its spreads. Both are in scaled units.
struct ErrorCalibration {
  double typicalError = 0;
  double factor = 1;
};

// Gives the size of each guess's error, in scaled units.
Row errorsOf(const std::vector<Row>& guesses, RowList rows, const Targets& moments) {
  Row errors(std::ssize(rows));
  for (Index i = 0; i < errors.size(); ++i)
    errors[i] = std::abs(guesses[i][kScaled] - moments.values(rows[i], kScaled));
  return errors;
}

ErrorCalibration calibrateErrors(const Row& errors, const std::vector<Row>& predicted) {
  const double typicalError = errors.size() > 0 ? robustDeviation(errors) : 0;
  if (typicalError == 0) return {};
  Row ratios(errors.size());
  for (Index i = 0; i < errors.size(); ++i)
    ratios[i] = errors[i] / std::hypot(spreadOf(predicted[i]), typicalError);
  return {typicalError, robustDeviation(ratios)};
}

// Gives the share of the rows whose likeliest class by `guesses` is wrong.
double errorRate(const std::vector<Row>& guesses, RowList rows, const Indices& labels) {
  double wrong = 0;
  for (size_t i = 0; i < rows.size(); ++i) {
    Index likeliest = 0;
    guesses[i].maxCoeff(&likeliest);
    if (likeliest != labels[rows[i]]) ++wrong;
  }
  return rows.empty() ? 0 : wrong / static_cast<double>(rows.size());
}

// A node with a few rows of one class is certain of it, and sometimes wrong. So the predictions are mixed
// with a uniform guess, whose weight ε makes the held-out rows likeliest. A prior of ε (1 − ε), as in
// Laplace's rule, keeps it above 0. The logarithm of that posterior is concave, so bisection finds where its
// slope is 0.
double fitLabelSmoothing(const HeldOutPredictions& heldOut, const Indices& labels, Index classes) {
  const double uniform = 1 / static_cast<double>(classes);
  const auto slopeAt = [&](double weight) {
    double slope = 1 / weight - 1 / (1 - weight);
    for (size_t i = 0; i < heldOut.rows.size(); ++i) {
      const double predicted = std::max(heldOut.predicted[i][labels[heldOut.rows[i]]], 0.0);
      slope += (uniform - predicted) / (weight * uniform + (1 - weight) * predicted);
    }
    return slope;
  };
  return bisect(0, 1, std::numeric_limits<float>::epsilon(), [&](double weight) { return -slopeAt(weight); });
}

struct RowPredictions {
  Matrix means;
  Indices unknown;
};

// `nodeMeans` has a row for each latent point.
RowPredictions predictRows(Locator& locator, Matrix x, const Matrix& nodeMeans, double temperature) {
  checkCells("the prediction", x.rows(), nodeMeans.cols());
  RowPredictions result{Matrix(x.rows(), nodeMeans.cols()), Indices(x.rows())};
  const Gtm& model = locator.model();
  locator.forEachRow(
      Observations(model.space, std::move(x)), model.mixture.cutoff, [&](const ScoredRow& row) {
        const bool isUnknown = row.coverage.features == 0;
        result.unknown[row.index] = isUnknown ? 1 : 0;
        // An unknown row's posterior is the mixing proportions, which a temperature would only distort.
        result.means.row(row.index) =
            neighbourhoodOf(posteriorOf(locator, row), nodeMeans).predict(isUnknown ? 1 : temperature);
      });
  return result;
}

}  // namespace

Landscape landscape(Locator& locator, const Matrix& x, const Row& values, const HoldOut& holdOut) {
  const Range range(values);
  const double scale = range.halfWidth > 0 ? range.halfWidth : 1;
  Targets moments{kMoments, Indices::Zero(values.size()), Matrix(values.size(), kMoments)};
  for (Index i = 0; i < values.size(); ++i) {
    const double scaled = (values[i] - range.middle()) / scale;
    moments.values.row(i) << values[i], scaled, scaled * scaled;
  }
  const NodeMeans nodes = averageOverNodes(locator, x, moments);
  const HeldOutPredictions heldOut =
      predictHeldOut(locator, x, moments, Row::Unit(kMoments, kScaled), nodes, holdOut, {});
  const Row errors = errorsOf(heldOut.predicted, heldOut.rows, moments);
  const Row baselineErrors = errorsOf(heldOut.baselines, heldOut.rows, moments);
  const ErrorCalibration calibration = calibrateErrors(errors, heldOut.predicted);

  Landscape result;
  result.mass = nodes.mass;
  result.temperature = heldOut.temperature;
  result.calibration = calibration.factor;
  result.validation = {scale * rootMeanSquare(errors), scale * rootMeanSquare(baselineErrors), errors.size(),
                       heldOut.split};
  result.values.resize(nodes.mass.size());
  result.spreads.resize(nodes.mass.size());
  for (Index k = 0; k < nodes.mass.size(); ++k) {
    result.values[k] = range.clamp(nodes.means(k, kValue));
    result.spreads[k] = scale * std::hypot(spreadOf(nodes.means.row(k)), calibration.typicalError);
  }
  return result;
}

ClassMap classMap(Locator& locator, const Matrix& x, const Indices& labels, const HoldOut& holdOut) {
  const Index classes = labels.maxCoeff() + 1;
  const Targets indicators{classes, labels, Matrix::Ones(labels.size(), 1)};
  NodeMeans nodes = averageOverNodes(locator, x, indicators);
  const HeldOutPredictions heldOut =
      predictHeldOut(locator, x, indicators, Row::Ones(classes), nodes, holdOut, labels);
  const Validation validation{errorRate(heldOut.predicted, heldOut.rows, labels),
                              errorRate(heldOut.baselines, heldOut.rows, labels), std::ssize(heldOut.rows),
                              heldOut.split};
  return {std::move(nodes.means), nodes.mass, heldOut.temperature,
          fitLabelSmoothing(heldOut, labels, classes), validation};
}

Prediction predictValues(Locator& locator, Matrix x, const Landscape& landscape) {
  const Range range(landscape.values);
  const double largest = std::max(range.halfWidth, landscape.spreads.maxCoeff());
  const double scale = largest > 0 ? largest : 1;
  Matrix moments(landscape.values.size(), kMoments);
  for (Index k = 0; k < moments.rows(); ++k) {
    const double scaled = (landscape.values[k] - range.middle()) / scale;
    const double spread = landscape.spreads[k] / scale;
    moments.row(k) << landscape.values[k], scaled, scaled * scaled + spread * spread;
  }
  const auto [means, unknown] = predictRows(locator, std::move(x), moments, landscape.temperature);
  Prediction result{Row(means.rows()), Row(means.rows()), unknown};
  for (Index i = 0; i < means.rows(); ++i) {
    result.values[i] = range.clamp(means(i, kValue));
    result.deviations[i] = landscape.calibration * spreadOf(means.row(i)) * scale;
  }
  return result;
}

ClassPrediction predictClasses(Locator& locator, Matrix x, const ClassMap& classMap) {
  auto [shares, unknown] = predictRows(locator, std::move(x), classMap.probabilities, classMap.temperature);
  const double smoothing = classMap.labelSmoothing;
  shares.array() = (1 - smoothing) * shares.array() + smoothing / static_cast<double>(shares.cols());
  return {std::move(shares), std::move(unknown)};
}

}  // namespace initlab
