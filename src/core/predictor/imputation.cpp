#include "core/predictor/imputation.h"

#include <algorithm>
#include <cmath>
#include <utility>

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

// Swaps rows of `draws` wherever that brings two of them nearer to those rows of `guide`. A single column
// then has the guide's order.
Matrix orderedLike(Matrix draws, const MatrixView& guide) {
  for (Index a = 0; a < draws.rows(); ++a) {
    for (Index b = 0; b < a; ++b) {
      if ((draws.row(a) - draws.row(b)).dot(guide.row(a) - guide.row(b)) < 0) draws.row(a).swap(draws.row(b));
    }
  }
  return draws;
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
Matrix Imputer::marginalDraws(Index count, Random& random) const {
  const Matrix& quantiles = background_->quantiles;
  Matrix cells(count, quantiles.cols());
  for (Index column = 0; column < cells.cols(); ++column) {
    const Indices strata = random.permutation(count);
    for (Index i = 0; i < count; ++i)
      cells(i, column) = quantiles(middleOfStratum(strata[i], count, quantiles.rows()), column);
  }
  Matrix draws = inputs_.rowsOf(std::move(cells));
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
  if (gapMarginals_.size() == 0) {
    Random random(0);
    gapMarginals_ = marginalDraws(background_->quantiles.rows(), random);
  }
  return correlate(gapMarginals_, chain, pattern);
}

Matrix Imputer::slopesOfGaps(const std::vector<int>& hidden) {
  if (!covariance_ || hidden.empty()) return {};
  const Row origin = Row::Zero(mean_.size());
  Matrix slopes(origin.size(), std::ssize(hidden));
  for (Index input = 0; input < origin.size(); ++input) {
    Row probe = Row::Unit(origin.size(), input);
    for (const int gap : hidden) probe[gap] = kGap;
    conditional().fill(probe.data(), origin);
    for (Index at = 0; at < slopes.cols(); ++at) slopes(input, at) = probe[hidden[at]];
  }
  return slopes;
}

// The regressions would blur a column's own distribution, such as that of a count that is mostly 0. So they
// only say which row gets which of its marginal draws (Iman and Conover, 1982).
Matrix Imputer::drawRows(Index count, Random& random) const {
  Matrix rows = mean_.replicate(count, 1);
  if (!background_) return rows;
  const std::vector<std::vector<int>> inputsOfColumns = inputs_.inputsOfColumns();
  std::vector<int> order;
  for (const std::vector<int>& inputs : inputsOfColumns)
    order.insert(order.end(), inputs.begin(), inputs.end());
  const RegressionChain chain(order, covariance_ ? submatrix(*covariance_, order) : Matrix());
  const Matrix marginals = marginalDraws(count, random);
  const Matrix joint = correlate(marginals, chain, {});
  Index first = 0;
  for (const std::vector<int>& inputs : inputsOfColumns) {
    const Index width = std::ssize(inputs);
    rows(Eigen::placeholders::all, inputs) +=
        orderedLike(marginals(Eigen::placeholders::all, inputs), joint.middleCols(first, width));
    first += width;
  }
  return rows;
}

}  // namespace initlab
