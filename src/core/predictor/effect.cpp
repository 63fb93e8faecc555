#include <algorithm>
#include <cmath>
#include <set>

#include "core/math/rows.h"
#include "core/predictor/explain.h"
#include "core/predictor/predict.h"

namespace initlab {
namespace {

// The limit on the points of a curve, which the manual states.
constexpr Index kEffectPoints = 32;
// The limit that the manual states. The mean over this many rows is within about 3% of the answers'
// deviation.
constexpr Index kEffectRows = 1'000;

// Every level or, if there are too many, those that x has most often.
std::set<double> levelsToTry(const Matrix& x, Index column, Index levels) {
  Row counts = Row::Zero(levels);
  for (Index i = 0; i < x.rows(); ++i) {
    if (x(i, column) >= 0) ++counts[static_cast<Index>(x(i, column))];
  }
  std::set<double> points;
  while (std::ssize(points) < std::min(levels, kEffectPoints)) {
    Index commonest = 0;
    counts.maxCoeff(&commonest);
    points.insert(static_cast<double>(commonest));
    counts[commonest] = -1;
  }
  return points;
}

// Evenly spaced quantiles of x's values. If x has only one, as a single row does, they span the table's
// range.
std::set<double> numbersToTry(const Matrix& x, Index column, const Encoder& encoder) {
  Row known = knownAscending(x, column);
  const Index count = known.size();
  if ((count == 0 || known[0] == known[count - 1]) && encoder.ranges) {
    const Index feature = featureStarts(encoder.levels, x.cols())[column];
    known = Row::LinSpaced(kEffectPoints, encoder.ranges->lowest[feature], encoder.ranges->highest[feature]);
  }
  std::set<double> points;
  for (Count at = 0; at < kEffectPoints && known.size() > 0; ++at)
    points.insert(known[static_cast<Index>(at * (known.size() - 1) / (kEffectPoints - 1))]);
  return points;
}

}  // namespace

Effect effect(const Predictor& model, Matrix x, Index column, Index classIndex) {
  const Encoder& encoder = model.inputs.encoder;
  clearCodes(x, encoder.gapCodes);
  const std::set<double> points = holdsNumbers(encoder.levels, column)
                                      ? numbersToTry(x, column, encoder)
                                      : levelsToTry(x, column, encoder.levels[column].length);
  Matrix sample = pickRows(x, listOf(fixedSample(allRows(x.rows()), kEffectRows)));
  Forecaster forecaster(model);
  Effect result{Row(std::ssize(points)), Row::Zero(std::ssize(points))};
  std::ranges::copy(points, result.points.data());
  for (Index at = 0; at < result.points.size(); ++at) {
    sample.col(column).setConstant(result.points[at]);
    const Forecasts forecasts = forecaster.forecast(sample);
    for (Index i = 0; i < sample.rows(); ++i)
      result.values[at] += forecasts.answer(i, classIndex) / static_cast<double>(sample.rows());
  }
  return result;
}

}  // namespace initlab
