#include "core/predictor/fit/importance.h"

#include <algorithm>

namespace initlab {
namespace {

// A column that others can replace loses nothing when it is shuffled. So that it ranks above noise, this
// share of the importance goes by what each column tells alone. Raising it ranks such columns higher.
constexpr double kShareAlone = 0.1;

// The positive values' shares of their sum. All are 0 if none is positive.
Row sharesOf(const Row& values) {
  const Row positive = values.cwiseMax(0);
  return positive.sum() > 0 ? Row(positive / positive.sum()) : positive;
}

// Permutation importance (Breiman, 2001): the rise in the loss when each owner's inputs are shuffled.
Row lossRises(const SparseNetwork& network, Examples examples, const std::vector<int>& inputOwners) {
  const Matrix scores = network.scores(examples);
  Matrix residuals;
  const double loss = examples.loss(scores, residuals);
  Row rises(std::ranges::max(inputOwners) + 1);
  for (int owner = 0; owner < rises.size(); ++owner) {
    const Matrix change = network.changeOnShuffling(examples, inputOwners, owner, examples.rows());
    rises[owner] = examples.loss(scores + change, residuals) - loss;
  }
  return rises;
}

}  // namespace

std::vector<double> measureImportance(const TrainingTable& table, const std::vector<FoldTrial>& trials,
                                      const Blend& blend, Split split, const std::vector<int>& owners,
                                      const std::vector<double>& strengths) {
  std::vector<int> inputOwners = trials.front().candidates.inputs.inputColumns();
  for (int& owner : inputOwners) owner = owners[owner];
  Row rises = Row::Zero(owners.back() + 1);
  for (const FoldTrial& trial : trials) {
    const PredictorInputs& inputs = trial.candidates.inputs;
    // The rows of one step in time are all at about one date, whose effect shuffling them would not show.
    // As many rows of its past stand in for them.
    const bool usesPast = split == Split::kTime;
    RowList rows = usesPast ? trial.fold.training : trial.fold.heldOut;
    rows = rows.first(std::min(rows.size(), trial.fold.heldOut.size()));
    Matrix x = inputs.rowsOf(usesPast ? pickRows(table.x, rows) : trial.x);
    inputs.clamp(x);
    Imputer(inputs, &trial.candidates.background).fill(x);
    rises += lossRises(blendedNetwork(table, trial.candidates, blend),
                       examplesOf(table, blend.scoreScale(), rows, x), inputOwners);
  }
  Row alone = Row::Zero(rises.size());
  for (size_t j = 0; j < owners.size(); ++j) alone[owners[j]] = std::max(alone[owners[j]], strengths[j]);
  const Row shares = sharesOf((1 - kShareAlone) * sharesOf(rises) + kShareAlone * sharesOf(alone));
  return {shares.data(), shares.data() + shares.size()};
}

}  // namespace initlab
