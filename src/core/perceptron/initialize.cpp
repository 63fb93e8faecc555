// The bisector of p and q under a covariance S has normal S⁻¹(p − q) and bias −normal·(p + q)/2.
// S is the identity, the columns' variances with `standardize`, or the pooled covariance for Fisher.
// Methods random, pair and centroid are those of initialize_weights175 (UC Irvine, CS 175).

#include "core/perceptron/initialize.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/errors.h"
#include "core/perceptron/anchors.h"
#include "core/perceptron/fisher.h"
#include "core/size_limits.h"
#include "core/table/classifier_inputs.h"

namespace initlab {
namespace {

// Gives S⁻¹v for each row v.
using Inverse = std::function<Matrix(const Matrix&)>;

// One row of weights for each point: its bisector with `origin`.
Matrix bisectors(const Matrix& points, const Row& origin, const Inverse& inverse) {
  const Matrix normals = inverse(points.rowwise() - origin);
  Matrix weights(points.rows(), points.cols() + 1);
  for (Index i = 0; i < points.rows(); ++i) {
    weights.row(i) << normals.row(i), -normals.row(i).dot(points.row(i) + origin) / 2;
  }
  return weights;
}

// Scores of many classes may be measured from any origin; the boundaries stay the same. Zero is the
// textbook's, but far from the anchors their differences drown in the rounding of ‖μ‖².
Row chooseOrigin(const Matrix& anchors, const Inverse& inverse, Perceptron& model) {
  if (model.encoder.standardize) return model.encoder.scaling.mean;
  // Past this ratio of squared distances, a score would keep under 7 of its 16 digits.
  constexpr double kFar = 1e9;
  Row centre = anchors.colwise().mean();
  const Matrix offsets = anchors.rowwise() - centre;
  const double squaredRadius = inverse(offsets).cwiseProduct(offsets).rowwise().sum().maxCoeff();
  if (inverse(centre).row(0).dot(centre) <= kFar * squaredRadius) return Row::Zero(anchors.cols());
  model.notices.add(
      "far-classes",
      "The classes are far from the origin, so scores are measured from their centre. The boundaries are the "
      "same.");
  return centre;
}

// Makes anchors that are equal to rounding exactly equal, and says so.
void mergeEqualAnchors(Anchors& anchors, Method method, Notices& notices) {
  Matrix& points = anchors.points;
  bool merged = false;
  for (Index a = 1; a < points.rows(); ++a) {
    for (Index b = 0; b < a; ++b) {
      if (((points.row(a) - points.row(b)).array().abs() <= anchors.rounding.array()).all()) {
        points.row(a) = points.row(b);
        merged = true;
      }
    }
  }
  if (!merged) return;
  notices.add("equal-anchors", join(method == Method::kPair ? "The rows drawn from" : "The centroids of",
                                    " two classes are equal, so no line lies between them",
                                    points.rows() == 2 ? " and the weights are zero." : "."));
}

void bisectAnchors(const Matrix& x, const Labels& labels, Index classes, Method method, Perceptron& model) {
  Random random(model.seed);
  Anchors anchors =
      method == Method::kPair ? randomRows(x, labels, classes, random) : classCentroids(x, labels, classes);
  mergeEqualAnchors(anchors, method, model.notices);

  const Row scale = model.encoder.standardize ? model.encoder.scaling.scale : Row::Ones(x.cols());
  Inverse inverse = [&scale](const Matrix& directions) -> Matrix {
    return (directions.array().rowwise() / scale.array()).rowwise() / scale.array();
  };
  if (method == Method::kFisher) {
    PooledCovariance covariance(x, labels, anchors.points);
    if (covariance.isSingular()) {
      model.notices.add("singular-covariance",
                        "In some direction the rows of each class do not vary at all, so a little variation "
                        "was assumed there.");
    }
    inverse = [covariance = std::move(covariance)](const Matrix& v) { return covariance.solve(v); };
  }

  const Matrix& points = anchors.points;
  model.weights = classes == 2 ? bisectors(points.row(1), points.row(0), inverse)
                               : bisectors(points, chooseOrigin(points, inverse, model), inverse);
  model.anchors = points;
}

// The draws are weights for the scaled features, and are then rewritten in the user's units.
void drawWeights(Perceptron& model) {
  Random random(model.seed);
  const Index features = model.weights.cols() - 1;
  for (auto unit : model.weights.rowwise()) {
    for (double& weight : unit) weight = random.uniform() / static_cast<double>(features);
    if (!model.encoder.standardize) continue;
    for (Index j = 0; j < features; ++j) {
      if (model.encoder.isHeldConstant(j)) unit[j] = 0;
    }
    unit.head(features).array() /= model.encoder.scaling.scale.array();
    unit[features] -= unit.head(features).dot(model.encoder.scaling.mean);
  }
}

// Scores are squares of the cells' size, and would all underflow to zero.
void checkNotTiny(const Matrix& x) {
  if (x.row(0).lpNorm<Eigen::Infinity>() >= kMinSpread) return;
  if (const double largest = x.lpNorm<Eigen::Infinity>(); largest > 0 && largest < kMinSpread) {
    failTable(ErrorCode::kOutOfRange,
              "has no cell that reaches the limit of 1e-140; rescale it, or set standardize: true");
  }
}

}  // namespace

Perceptron blankPerceptron(Matrix& x, const PerceptronOptions& options) {
  FittedEncoder fitted = fitEncoder(x, options.table);
  Perceptron model;
  model.seed = options.seed;
  model.encoder = std::move(fitted.encoder);
  model.notices = std::move(fitted.notices);
  if (fitted.hasGaps || !model.encoder.onlyScales()) x = classifierInputs(model.encoder, std::move(x));
  return model;
}

Perceptron startPerceptron(Perceptron model, const Matrix& x, const Labels& labels, Method method) {
  if (!model.encoder.standardize) checkNotTiny(x);
  const Index classes = countClasses(labels);
  model.weights = Matrix::Zero(classes == 2 ? 1 : classes, x.cols() + 1);
  switch (method) {
    case Method::kZero:
      break;
    case Method::kRandom:
      drawWeights(model);
      break;
    case Method::kPair:
    case Method::kCentroid:
    case Method::kFisher:
      bisectAnchors(x, labels, classes, method, model);
      break;
  }
  return model;
}

Perceptron initPerceptron(Matrix x, const Labels& labels, const PerceptronOptions& options) {
  Perceptron model = blankPerceptron(x, options);
  return startPerceptron(std::move(model), x, labels, options.method);
}

Row initializeWeights(const Matrix& data, const Labels& labels, const PerceptronOptions& options) {
  const Index features = data.cols() - 1;
  if (features == 0) fail(ErrorCode::kInvalidTable, "data needs a feature column before its column of ones");
  for (Index i = 0; i < data.rows(); ++i) {
    if (data(i, features) != 1) {
      fail(ErrorCode::kInvalidTable, "data: row ", i, ", column ", features,
           " is not 1; the last column must be all ones");
    }
  }
  Perceptron model;
  model.seed = options.seed;
  return startPerceptron(std::move(model), data.leftCols(features), labels, options.method).weights;
}

}  // namespace initlab
