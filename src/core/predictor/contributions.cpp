// Shapley values by sampled orders (Štrumbelj and Kononenko, 2014). A path starts from a draw of a row of
// which nothing is known, and gives it the explained row's players in turn. Each is credited with the change
// in the answer. The players that are yet to come stay as they were drawn, so these are interventional values
// (Janzing, Minorics and Blöbaum, 2020): a column gets credit for what the model does with it.
//
// A gap has no value to give. It follows its regression on the known inputs, so those get the credit for it.

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/predictor/explain.h"
#include "core/predictor/predict.h"
#include "core/predictor/score_tracker.h"
#include "core/table/cells.h"

namespace initlab {
namespace {

// In a round, a path starts from each of this many draws, and so does its reverse. Raising it follows the
// columns' distributions more closely, and takes longer in proportion.
constexpr Index kDrawsPerRound = 32;
// Rounds are added until the standard error of independent paths would be under this share of the values'
// size. One round nearly always does for a number, but a sure classifier's probability leaps at a single
// step. Raising it gives such a model rougher values, sooner.
constexpr double kMostRelativeError = 0.25;
// The limit on a row's time.
constexpr Index kMostRounds = 4;

// Paths that are followed side by side, one in each lane. They start from different draws, and take the
// players in one order.
struct Paths {
  ScoreTracker::State start;
  Indices order;
};

struct ExplainedRow {
  // Within the bounds, and NaN for a gap.
  Row inputs;
  // What each input adds as a trend, beyond its bounds.
  Row trends;
  // The inputs that are gaps, and their `Imputer::slopesOfGaps`.
  const std::vector<int>& hidden;
  const Matrix& slopesOfGaps;
};

// Each player's changes in the answer, over the paths so far.
struct Tally {
  [[nodiscard]] Row means() const { return sums / paths; }
  [[nodiscard]] bool isSteady() const {
    const double squaredSize = means().squaredNorm();
    const double squaredError = (squares.sum() / paths - squaredSize) / paths;
    return squaredError <= kMostRelativeError * kMostRelativeError * squaredSize;
  }

  Row sums;
  Row squares;
  double paths = 0;
};

class Explainer {
 public:
  Explainer(const Predictor& model, const std::vector<int>& players, Index classIndex)
      : model_(model),
        forecaster_(model),
        tracker_(model.layers, model.cuts),
        classIndex_(classIndex),
        inputsOf_(std::ranges::max(players) + 1) {
    const std::vector<std::vector<int>> inputsOfColumns = model.inputs.inputsOfColumns();
    for (size_t column = 0; column < players.size(); ++column) {
      for (const int j : inputsOfColumns[column]) inputsOf_[players[column]].push_back(j);
    }
    const Matrix blank = Matrix::Constant(1, std::ssize(players), kGap);
    base_ = model.background ? model.background->prior[classIndex]
                             : forecaster_.forecast(blank).answer(0, classIndex);
  }

  [[nodiscard]] double base() const { return base_; }
  [[nodiscard]] Index playerCount() const { return std::ssize(inputsOf_); }

  Matrix explain(const Matrix& x) {
    Matrix inputs = model_.inputs.rowsOf(x);
    const Matrix excess = model_.inputs.takeExcess(inputs);
    const Forecasts forecasts = forecaster_.forecast(x);
    Imputer& imputer = forecaster_.imputer();
    Matrix values(x.rows(), playerCount());
    for (const auto& [pattern, members] : imputer.groupByGaps(inputs)) {
      const Matrix slopesOfGaps = imputer.slopesOfGaps(pattern.hidden);
      for (const int i : members) {
        const Row trends = excess.row(i).cwiseProduct(model_.extrapolation.slopes);
        values.row(i) =
            sharesOf({inputs.row(i), trends, pattern.hidden, slopesOfGaps}, forecasts.answer(i, classIndex_));
      }
    }
    return values;
  }

 private:
  Row sharesOf(const ExplainedRow& row, double answer) {
    Tally tally{Row::Zero(playerCount()), Row::Zero(playerCount())};
    for (Index round = 0; round < kMostRounds; ++round) {
      if (round == std::ssize(rounds_)) rounds_.push_back(choosePaths(round));
      for (const Paths& paths : rounds_[round]) follow(paths, row, tally);
      if (tally.isSteady()) break;
    }
    // A sample of paths neither starts exactly at the base nor, with gaps, ends exactly at the answer. The
    // remainder goes to the players in proportion to how far they moved the answer, or evenly if none did.
    const double remainder = answer - base_ - tally.means().sum();
    Row sizes = tally.squares.cwiseSqrt();
    if (sizes.sum() == 0) sizes.setOnes();
    return tally.means() + remainder * (sizes / sizes.sum());
  }

  // Each order is followed by its reverse, which makes the shares of two interacting players exact.
  std::vector<Paths> choosePaths(Index round) {
    Random random(deriveSeed(0, round));
    const Matrix draws = forecaster_.imputer().drawRows(kDrawsPerRound, random);
    std::vector<Paths> chosen;
    for (Index first = 0; first < draws.rows(); first += FloatLanes::kSize) {
      ScoreTracker::State start = tracker_.origin();
      for (Index j = 0; j < draws.cols(); ++j)
        tracker_.setInput(start, j, withinBounds(j, FloatLanes::gather(&draws(first, j), draws.cols())));
      const Indices order = random.permutation(playerCount());
      chosen.push_back({start, order});
      chosen.push_back({start, order.reverse()});
    }
    return chosen;
  }

  [[nodiscard]] FloatLanes withinBounds(Index input, FloatLanes values) const {
    const Ranges& bounds = model_.inputs.bounds;
    return values.atLeast(static_cast<float>(bounds.lowest[input]))
        .atMost(static_cast<float>(bounds.highest[input]));
  }

  void follow(const Paths& paths, const ExplainedRow& row, Tally& tally) {
    const Matrix answers = answersAlong(paths, row);
    for (Index step = 0; step < playerCount(); ++step) {
      const auto changes = answers.row(step + 1) - answers.row(step);
      tally.sums[paths.order[step]] += changes.sum();
      tally.squares[paths.order[step]] += changes.squaredNorm();
    }
    tally.paths += FloatLanes::kSize;
  }

  // A row for the start and for each step after it, and a column for each path.
  Matrix answersAlong(const Paths& paths, const ExplainedRow& row) {
    state_ = paths.start;
    imputed_.clear();
    for (const int j : row.hidden) imputed_.push_back(state_.inputs[j]);
    Matrix scores((playerCount() + 1) * FloatLanes::kSize, std::ssize(state_.scores));
    Row trends(scores.rows());
    double trend = 0;
    for (Index step = 0; step <= playerCount(); ++step) {
      if (step > 0) trend += give(paths.order[step - 1], row);
      const Index first = step * FloatLanes::kSize;
      for (Index k = 0; k < scores.cols(); ++k) state_.scores[k].scatter(&scores(first, k), scores.cols());
      trends.segment(first, FloatLanes::kSize).setConstant(trend);
    }
    const Row answers = forecaster_.answersOf(std::move(scores), trends, classIndex_);
    return Matrix::Map(answers.data(), playerCount() + 1, FloatLanes::kSize);
  }

  // Sets a player's known inputs to the row's, and moves the gaps with them. Gives the trend that they add.
  double give(int player, const ExplainedRow& row) {
    const Index followingGaps = row.slopesOfGaps.cols();
    double trend = 0;
    for (const int j : inputsOf_[player]) {
      if (std::isnan(row.inputs[j])) continue;
      const FloatLanes known = FloatLanes::all(static_cast<float>(row.inputs[j]));
      for (Index gap = 0; gap < followingGaps; ++gap)
        imputed_[gap] += (known - state_.inputs[j]) * static_cast<float>(row.slopesOfGaps(j, gap));
      tracker_.setInput(state_, j, known);
      trend += row.trends[j];
    }
    for (Index gap = 0; gap < followingGaps; ++gap)
      tracker_.setInput(state_, row.hidden[gap], withinBounds(row.hidden[gap], imputed_[gap]));
    return trend;
  }

  const Predictor& model_;
  Forecaster forecaster_;
  ScoreTracker tracker_;
  Index classIndex_;
  // Each player's inputs.
  std::vector<std::vector<int>> inputsOf_;
  double base_ = 0;
  // Each round's paths, which are chosen when a row first needs them.
  std::vector<std::vector<Paths>> rounds_;
  // The state of the paths that are being followed, and their gaps' values before the bounds.
  ScoreTracker::State state_;
  std::vector<FloatLanes> imputed_;
};

}  // namespace

Contributions contributions(const Predictor& model, const Matrix& x, const std::vector<int>& players,
                            Index classIndex) {
  Explainer explainer(model, players, classIndex);
  Contributions result{explainer.base(), Matrix(x.rows(), explainer.playerCount())};
  for (Index first = 0; first < x.rows(); first += kForecastRows) {
    const Index count = std::min(kForecastRows, x.rows() - first);
    result.values.middleRows(first, count) = explainer.explain(x.middleRows(first, count));
  }
  return result;
}

}  // namespace initlab
