#include "core/predictor/imputation.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/math/random.h"
#include "core/table/cells.h"

namespace initlab {
namespace {

// The listed rows and columns of a symmetric matrix, from its lower triangle to the result's upper one.
Matrix submatrix(const Matrix& lower, const std::vector<int>& listed) {
  Matrix upper = Matrix::Zero(std::ssize(listed), std::ssize(listed));
  for (Index a = 0; a < upper.rows(); ++a) {
    for (Index b = a; b < upper.cols(); ++b)
      upper(a, b) = lower(std::max(listed[a], listed[b]), std::min(listed[a], listed[b]));
  }
  return upper;
}

}  // namespace

bool GapPattern::isLearnt(int column) const { return std::ranges::count(learntColumns, column) > 0; }

Imputer::Imputer(const PredictorInputs& inputs, const Background* background)
    : inputs_(inputs),
      background_(background),
      covariance_(background && background->covariance ? &*background->covariance : nullptr),
      columnOf_(inputs.inputColumns()),
      mean_(background ? background->mean : Row::Zero(std::ssize(columnOf_))) {}

std::map<GapPattern, std::vector<int>> Imputer::groupByGaps(const Matrix& rows) const {
  const std::vector<std::vector<int>> inputsOfColumns = inputs_.inputsOfColumns();
  std::map<GapPattern, std::vector<int>> groups;
  for (int i = 0; i < rows.rows(); ++i) {
    GapPattern pattern;
    for (const std::vector<int>& inputs : inputsOfColumns) {
      for (const int j : inputs) {
        if (std::isnan(rows(i, j))) pattern.hidden.push_back(j);
      }
    }
    if (background_) {
      for (const Index flag : background_->learntFlags) {
        if (rows(i, flag) == 1) pattern.learntColumns.push_back(columnOf_[flag]);
      }
    }
    groups[pattern].push_back(i);
  }
  return groups;
}

bool Imputer::hidesEverything(const GapPattern& pattern) const {
  const bool isLearnt = inputs_.columns() == 1 && pattern.isLearnt(0);
  // A gap flag is never hidden.
  return !isLearnt && pattern.hidden.size() + inputs_.flagged.size() == columnOf_.size();
}

GaussianConditional& Imputer::conditional() {
  std::optional<GaussianConditional>& shared = *background_->conditional;
  return shared ? *shared : shared.emplace(*covariance_);
}

void Imputer::fill(Matrix& rows) {
  if (!covariance_) {
    fillGaps(rows, mean_);
    return;
  }
  for (const int i : rowsWithGaps(rows)) conditional().fill(rowData(rows, i), mean_);
  inputs_.clamp(rows);
}

// The hidden inputs' covariance, given all the others. It does not depend on what their values are.
Matrix Imputer::covarianceOfGaps(const std::vector<int>& hidden) {
  Row row = mean_;
  for (const int input : hidden) row[input] = kGap;
  conditional().fill(row.data(), mean_);
  const std::vector<int>& ascending = conditional().gaps();
  std::vector<int> ranks = hidden;
  for (int& rank : ranks)
    rank = static_cast<int>(std::ranges::lower_bound(ascending, rank) - ascending.begin());
  return submatrix(conditional().gapCovariance(), ranks);
}

// Draws of every input's deviation from its mean, with the columns independent. They are a Latin hypercube:
// each column takes evenly spaced quantiles, in an order of its own. Centring them makes the average of a
// linear function exact.
const Matrix& Imputer::marginalDraws(Index count) {
  Matrix& draws = marginalDraws_[count];
  if (draws.size() > 0) return draws;
  const Matrix& quantiles = background_->quantiles;
  Matrix cells(count, quantiles.cols());
  Random random(0);
  for (Index column = 0; column < cells.cols(); ++column) {
    const Indices strata = random.permutation(count);
    for (Index i = 0; i < count; ++i)
      cells(i, column) = quantiles(middleOfStratum(strata[i], count, quantiles.rows()), column);
  }
  draws = inputs_.rowsOf(std::move(cells));
  inputs_.clamp(draws);
  const Row centre = draws.colwise().mean();
  draws.rowwise() -= centre;
  return draws;
}

// Turns marginal draws into joint ones of the chain's inputs, a column at a time. A column is its regression
// on the earlier ones, plus its marginal draw, which is shrunk to the variance that they leave unexplained.
Matrix Imputer::correlate(const Matrix& marginals, const RegressionChain& chain,
                          const GapPattern& pattern) const {
  const std::vector<int>& order = chain.inputs();
  const auto unexplainedShare = [&](Index begin, Index end) {
    if (!covariance_) return 1.0;
    double total = 0;
    for (Index place = begin; place < end; ++place) total += (*covariance_)(order[place], order[place]);
    return total > 0 ? std::clamp(chain.conditionalVariance(begin, end) / total, 0.0, 1.0) : 0.0;
  };
  Matrix joint = Matrix::Zero(marginals.rows(), chain.size());
  Row values(chain.size());
  Index end = 0;
  for (Index begin = 0; begin < chain.size(); begin = end) {
    const int column = columnOf_[order[begin]];
    while (end < chain.size() && columnOf_[order[end]] == column) ++end;
    const double shrinkage = pattern.isLearnt(column) ? 0 : std::sqrt(unexplainedShare(begin, end));
    for (Index i = 0; i < joint.rows(); ++i) {
      // A column's inputs are drawn together, so all are chosen before the first moves the others.
      for (Index place = begin; place < end; ++place)
        values[place] = joint(i, place) + shrinkage * marginals(i, order[place]);
      for (Index place = begin; place < end; ++place) chain.reveal(place, values[place], rowData(joint, i));
    }
  }
  return joint;
}

Matrix Imputer::drawGaps(const GapPattern& pattern) {
  const auto isLearnt = [&](int input) { return pattern.isLearnt(columnOf_[input]); };
  if (!background_ || std::ranges::all_of(pattern.hidden, isLearnt)) return {};
  const RegressionChain chain(pattern.hidden, covariance_ ? covarianceOfGaps(pattern.hidden) : Matrix());
  return correlate(marginalDraws(background_->quantiles.rows()), chain, pattern);
}

RegressionChain Imputer::chainOf(std::vector<int> order) const {
  Matrix covariance = covariance_ ? submatrix(*covariance_, order) : Matrix();
  return {std::move(order), std::move(covariance)};
}

Row Imputer::drawRow(const RegressionChain& chain, const GapPattern& pattern, Index number, Index count) {
  Row row = mean_(chain.inputs());
  if (background_) row += correlate(marginalDraws(count).row(number), chain, pattern);
  return row;
}

}  // namespace initlab
