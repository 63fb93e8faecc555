// Shapley values by sampled orders (Štrumbelj and Kononenko, 2014). A path starts from one draw of a row of
// which nothing is known, and reveals the row's players in turn. Each is credited with the change in the
// answer.

#include <algorithm>
#include <utility>

#include "core/math/rows.h"
#include "core/predictor/explain.h"
#include "core/predictor/predict.h"
#include "core/table/cells.h"

namespace initlab {
namespace {

// The network is evaluated about this many times for a row. Raising it makes the shares of columns that
// interact more exact, and takes longer in proportion.
constexpr Index kEvaluationsPerRow = 192;
// However many players there are. Raising it steadies a wide table's shares, and takes longer in proportion.
constexpr Index kFewestPaths = 4;
// These two bound the memory, and change no result.
constexpr Index kExplainedRows = 2'048;
constexpr Index kPointsAtOnce = 512;

struct Path {
  // Reveals one player's inputs, which come before the place `end` in the chain.
  struct Step {
    int player;
    Index end;
  };

  RegressionChain chain;
  // The inputs before the first step, in the chain's order.
  Row start;
  std::vector<Step> steps;
};

// Rows that are being explained. All but the inputs have a column for each player.
struct Tally {
  Matrix inputs;
  // What each player's inputs beyond their bounds add as a trend.
  Matrix trends;
  // The sums over the paths of the changes in the answer, and of their sizes.
  Matrix changes;
  Matrix sizes;
};

// Each order is followed by its reverse, which makes the shares of two interacting players exact.
std::vector<Indices> antitheticOrders(Index players) {
  std::vector<Indices> orders;
  Random random(0);
  while (std::ssize(orders) < kFewestPaths || std::ssize(orders) * players < kEvaluationsPerRow) {
    const Indices order = random.permutation(players);
    orders.push_back(order);
    orders.emplace_back(order.reverse());
  }
  return orders;
}

class Explainer {
 public:
  Explainer(const Predictor& model, const std::vector<int>& players, Index classIndex)
      : model_(model),
        forecaster_(model),
        classIndex_(classIndex),
        inputsOf_(std::ranges::max(players) + 1),
        orders_(antitheticOrders(playerCount())) {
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
    Tally tally = startTally(x);
    for (const auto& [pattern, members] : forecaster_.imputer().groupByGaps(tally.inputs)) {
      for (Index number = 0; number < std::ssize(orders_); ++number)
        follow(pathFor(pattern, number), members, tally);
    }
    Matrix values = tally.changes / static_cast<double>(orders_.size());
    // A few paths neither start exactly at the base nor, with gaps, end exactly at the answer. The remainder
    // goes to the players in proportion to how far they moved the answer, or evenly if none did.
    const Forecasts forecasts = forecaster_.forecast(x);
    for (Index i = 0; i < x.rows(); ++i) {
      const double remainder = forecasts.answer(i, classIndex_) - base_ - values.row(i).sum();
      auto sizes = tally.sizes.row(i);
      if (sizes.sum() == 0) sizes.setOnes();
      values.row(i) += remainder * (sizes / sizes.sum());
    }
    return values;
  }

 private:
  [[nodiscard]] Tally startTally(const Matrix& x) const {
    const Matrix zeros = Matrix::Zero(x.rows(), playerCount());
    Tally tally{model_.inputs.rowsOf(x), zeros, zeros, zeros};
    const Matrix excess = model_.inputs.takeExcess(tally.inputs);
    for (Index player = 0; player < playerCount(); ++player) {
      for (const int j : inputsOf_[player])
        tally.trends.col(player) += model_.extrapolation.slopes[j] * excess.col(j);
    }
    return tally;
  }

  // A gap is never revealed, so it gets no credit unless it sets a flag.
  Path pathFor(const GapPattern& pattern, Index number) {
    std::vector<int> order;
    std::vector<Path::Step> steps;
    for (const int player : orders_[number]) {
      const size_t before = order.size();
      for (const int j : inputsOf_[player]) {
        if (std::ranges::count(pattern.hidden, j) == 0) order.push_back(j);
      }
      if (order.size() > before) steps.push_back({player, std::ssize(order)});
    }
    order.insert(order.end(), pattern.hidden.begin(), pattern.hidden.end());
    Imputer& imputer = forecaster_.imputer();
    RegressionChain chain = imputer.chainOf(std::move(order));
    Row start = imputer.drawRow(chain, pattern, number, std::ssize(orders_));
    return {std::move(chain), std::move(start), std::move(steps)};
  }

  // The answer at the path's start, and then those after each step of each row in turn.
  [[nodiscard]] Row answersAlong(const Path& path, RowList rows, const Tally& tally) const {
    const std::vector<int>& order = path.chain.inputs();
    Matrix points(1 + std::ssize(rows) * std::ssize(path.steps), tally.inputs.cols());
    Row trends(points.rows());
    Index next = 0;
    const auto record = [&](const Row& point, double trend) {
      for (Index place = 0; place < point.size(); ++place) points(next, order[place]) = point[place];
      trends[next] = trend;
      ++next;
    };
    record(path.start, 0);
    Row point;
    for (const int i : rows) {
      point = path.start;
      double trend = 0;
      Index place = 0;
      for (const Path::Step& step : path.steps) {
        for (; place < step.end; ++place)
          path.chain.reveal(place, tally.inputs(i, order[place]), point.data());
        trend += tally.trends(i, step.player);
        record(point, trend);
      }
    }
    return forecaster_.answersOfDraws(std::move(points), trends, classIndex_);
  }

  void follow(const Path& path, RowList rows, Tally& tally) const {
    if (path.steps.empty()) return;
    const Index rowsAtOnce = std::max<Index>((kPointsAtOnce - 1) / std::ssize(path.steps), 1);
    for (Index first = 0; first < std::ssize(rows); first += rowsAtOnce) {
      const RowList block = rows.subspan(first, std::min<Index>(rowsAtOnce, std::ssize(rows) - first));
      const Row answers = answersAlong(path, block, tally);
      Index next = 1;
      for (const int i : block) {
        double before = answers[0];
        for (const Path::Step& step : path.steps) {
          const double after = answers[next++];
          tally.changes(i, step.player) += after - before;
          tally.sizes(i, step.player) += std::abs(after - before);
          before = after;
        }
      }
    }
  }

  const Predictor& model_;
  Forecaster forecaster_;
  Index classIndex_;
  // Each player's inputs.
  std::vector<std::vector<int>> inputsOf_;
  // The order of the players on each path.
  std::vector<Indices> orders_;
  double base_ = 0;
};

}  // namespace

Contributions contributions(const Predictor& model, const Matrix& x, const std::vector<int>& players,
                            Index classIndex) {
  Explainer explainer(model, players, classIndex);
  Contributions result{explainer.base(), Matrix(x.rows(), explainer.playerCount())};
  for (Index first = 0; first < x.rows(); first += kExplainedRows) {
    const Index count = std::min(kExplainedRows, x.rows() - first);
    result.values.middleRows(first, count) = explainer.explain(x.middleRows(first, count));
  }
  return result;
}

}  // namespace initlab
