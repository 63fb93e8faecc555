#include "core/predictor/validation.h"

#include <algorithm>
#include <cmath>

#include "core/math/simd.h"
#include "core/network/model.h"

namespace initlab {
namespace {

// These are enough to rank the columns, and to find one temperature.
constexpr Index kRowsForImportance = 4'096;
constexpr Index kRowsForTemperature = 8'192;

// A column that others can replace loses nothing when it is shuffled. So that it ranks above noise, this
// share of the importance goes by what each column tells alone.
constexpr double kShareAlone = 0.1;

// Leaves all 0 if none is positive.
void toShares(std::vector<double>& values) {
  double total = 0;
  for (const double value : values) total += std::max(value, 0.0);
  for (double& value : values) value = value > 0 ? value / total : 0;
}

// Permutation importance (Breiman, 2001).
void addImportance(std::vector<double>& rises, const SparseNetwork& network, Examples& held,
                   const Indices& owners) {
  const Matrix scores = network.scores(held, kRowsForImportance);
  Matrix residuals;
  const double loss = held.loss(scores, residuals);
  rises.resize(*std::max_element(owners.data(), owners.data() + owners.size()) + 1);
  for (int column = 0; column < std::ssize(rises); ++column) {
    Matrix shuffled = network.changeOnShuffling(held, owners, column, kRowsForImportance);
    simd::addScaled(shuffled.data(), 1, scores.data(), scores.size());
    rises[column] += held.loss(shuffled, residuals) - loss;
  }
}

}  // namespace

void Validator::add(const FoldFit& fit, Examples& held, const std::vector<int>& rows, const Row& targets,
                    const Indices& owners) {
  const bool isNumber = held.classes == 0;
  const Matrix scores = fit.network.scores(held);
  const Matrix linear = fit.linear.scores(held);
  const Matrix spreads = isNumber ? fit.spread.scores(held) : Matrix();
  for (Index i = 0; i < held.rows(); ++i) {
    const auto answer = [&](const Matrix& from) {
      return isNumber ? fit.number.valueOf(from(i, 0), fit.number.lift) : likeliestClass(from, i);
    };
    const auto errorOf = [&](double prediction) {
      const double miss = prediction - targets[rows[i]];
      return isNumber || miss == 0 ? miss * miss : 1;
    };
    sums_.rows.push_back(rows[i]);
    sums_.predictions.push_back(answer(scores));
    sums_.error += errorOf(sums_.predictions.back());
    sums_.linear += errorOf(answer(linear));
    sums_.baseline += errorOf(fit.guess);
    if (isNumber) {
      relativeErrors_.push_back(std::abs(scores(i, 0) - held.targets[i]) / relativeSpread(spreads(i, 0)));
    } else {
      for (Index k = 0; k < scores.cols(); ++k) scores_.push_back(scores(i, k));
    }
  }
  addImportance(sums_.importance, fit.network, held, owners);
}

PredictorValidation Validator::result(Index classes, const std::vector<double>& strengths) const {
  PredictorValidation validation = sums_;
  for (double* error : {&validation.error, &validation.baseline, &validation.linear}) {
    *error /= static_cast<double>(sums_.rows.size());
    if (classes == 0) *error = std::sqrt(*error);
  }
  std::vector<double>& shares = validation.importance;
  std::vector<double> alone = strengths;
  toShares(shares);
  toShares(alone);
  for (size_t at = 0; at < shares.size(); ++at) shares[at] += kShareAlone * (alone[at] - shares[at]);
  toShares(shares);
  return validation;
}

ClassCalibration Validator::classCalibration(const Row& targets) const {
  Row labels(std::min<Index>(std::ssize(sums_.rows), kRowsForTemperature));
  Matrix scores(labels.size(), std::ssize(scores_) / std::ssize(sums_.rows));
  std::copy_n(scores_.data(), scores.size(), scores.data());
  for (Index i = 0; i < labels.size(); ++i) labels[i] = targets[sums_.rows[i]];
  return calibrateClasses(scores, labels);
}

double Validator::reach() const {
  Row errors(std::ssize(relativeErrors_));
  std::copy_n(relativeErrors_.data(), errors.size(), errors.data());
  return conformalReach(errors);
}

}  // namespace initlab
