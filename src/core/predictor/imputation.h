// Draws what a row's hidden inputs could be, given those that are known. A prediction averages over such
// draws for its gaps, and a Shapley value over draws of whole rows.
//
// A hidden input is its linear regression on the known ones, plus an error. The error has the shape of the
// column's own distribution, so an input that nothing predicts is drawn as the table has it.

#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "core/math/gaussian.h"
#include "core/math/random.h"
#include "core/predictor/inputs.h"
#include "core/predictor/regression_chain.h"

namespace initlab {

// What a predictor knows of the table as a whole. It holds none of its rows.
struct Background {
  // Each column's evenly spaced quantiles, in the user's units. Levels are ordered by their mean target.
  Matrix quantiles;
  // The inputs' mean, and the lower triangle of their covariance. Very many inputs are taken as independent.
  Row mean;
  std::optional<Matrix> covariance;
  // The gap flags, as inputs, that the table set so often that the network knows what such a gap means.
  std::vector<Index> learntFlags;
  // The answer for a row of which nothing is known: the mean target, or each class's share.
  Row prior;
  // The covariance's inverse takes cubic time, so it is made when a gap first needs it, and copies share it.
  std::shared_ptr<std::optional<GaussianConditional>> conditional =
      std::make_shared<std::optional<GaussianConditional>>();
};

// The index in the middle of one of so many equal parts of a sorted list.
inline Index middleOfStratum(Index stratum, Index strata, Index length) {
  return static_cast<Index>(Count{2 * stratum + 1} * length / (2 * strata));
}

struct GapPattern {
  // The inputs that are gaps, with those of each column together.
  std::vector<int> hidden;
  // The columns whose gaps the network has learnt. They are filled, but do not vary from draw to draw.
  std::vector<int> learntColumns;

  [[nodiscard]] bool isLearnt(int column) const;
  auto operator<=>(const GapPattern&) const = default;
};

class Imputer {
 public:
  // With no background, a gap gets its feature's centre, and never varies.
  Imputer(const PredictorInputs& inputs, const Background* background);

  // Lists the rows that have each pattern.
  [[nodiscard]] std::map<GapPattern, std::vector<int>> groupByGaps(const Matrix& rows) const;
  // Whether the pattern hides every column, and is not one that the network has learnt.
  [[nodiscard]] bool hidesEverything(const GapPattern& pattern) const;

  // Puts its expected value in each gap.
  void fill(Matrix& rows);
  // A row for each draw: what it adds to the expected values of the pattern's hidden inputs. It is empty if
  // none of them varies.
  [[nodiscard]] Matrix drawGaps(const GapPattern& pattern);

  // How far the expected value of each hidden input, in a column, moves as each known input, in a row, rises
  // by
  // 1. It is empty if the inputs are independent.
  [[nodiscard]] Matrix slopesOfGaps(const std::vector<int>& hidden);
  // Evenly spread draws of the inputs of a row of which nothing is known.
  [[nodiscard]] Matrix drawRows(Index count, Random& random) const;

 private:
  GaussianConditional& conditional();
  Matrix covarianceOfGaps(const std::vector<int>& hidden);
  [[nodiscard]] Matrix marginalDraws(Index count, Random& random) const;
  [[nodiscard]] Matrix correlate(const Matrix& marginals, const RegressionChain& chain,
                                 const GapPattern& pattern) const;

  const PredictorInputs& inputs_;
  const Background* background_;
  // The lower triangle, or null if the inputs are independent.
  const Matrix* covariance_;
  std::vector<int> columnOf_;
  Row mean_;
  // The marginal draws that all gaps share. They are made when they are first needed.
  Matrix gapMarginals_;
};

}  // namespace initlab
