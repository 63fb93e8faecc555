#include "core/perceptron/trial.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/errors.h"
#include "core/math/rows.h"
#include "core/table/classifier_inputs.h"

namespace initlab {
namespace {

// Epochs take the streams from 0 up.
constexpr Count kSplitStream = -1;

struct Part {
  Matrix x;
  Labels labels;

  [[nodiscard]] double share(Index count) const {
    return static_cast<double>(count) / static_cast<double>(x.rows());
  }
  [[nodiscard]] double error(const Perceptron& model) const {
    return share(countErrors(model.weights, x, labels, x.rows()));
  }
};

std::vector<Index> classSizes(const Labels& labels) {
  std::vector<Index> sizes(labels.maxCoeff() + 1);
  for (const int label : labels) ++sizes[label];
  return sizes;
}

// Rows are drawn at random, since tables are often sorted. Every class keeps a row to learn from.
std::vector<bool> drawHeldRows(const Labels& labels, double share, Seed seed) {
  std::vector<bool> isHeld(labels.size());
  if (share == 0) return isHeld;
  std::vector<Index> left = classSizes(labels);
  if (std::ssize(left) == labels.size())
    fail(ErrorCode::kTooFewRows, "holdOut needs a class with at least 2 rows, but each has only 1");
  double wanted = std::max(1.0, std::round(share * static_cast<double>(labels.size())));
  for (const int row : Random(deriveSeed(seed, kSplitStream)).permutation(labels.size())) {
    if (wanted == 0 || left[labels[row]] == 1) continue;
    isHeld[row] = true;
    --left[labels[row]];
    --wanted;
  }
  return isHeld;
}

Part partOf(const Matrix& x, const Labels& labels, const std::vector<bool>& isHeld, bool held) {
  std::vector<int> rows;
  for (int row = 0; row < x.rows(); ++row) {
    if (isHeld[row] == held) rows.push_back(row);
  }
  Part part{pickRows(x, rows), Labels(std::ssize(rows))};
  for (Index i = 0; i < part.labels.size(); ++i) part.labels[i] = labels[rows[i]];
  return part;
}

double baselineError(const Part& training, const Part& held) {
  const std::vector<Index> sizes = classSizes(training.labels);
  const auto commonest = static_cast<int>(std::ranges::max_element(sizes) - sizes.begin());
  return held.share((held.labels.array() != commonest).count());
}

}  // namespace

std::vector<Trial> runTrials(const Matrix& x, const Labels& labels, const TrialOptions& options,
                             PerceptronOptions start, const PerceptronRule& rule, Count run) {
  start.seed = deriveSeed(start.seed, run);
  const std::vector<bool> isHeld = drawHeldRows(labels, options.holdOut, start.seed);
  Part training = partOf(x, labels, isHeld, false);
  Part held = partOf(x, labels, isHeld, true);
  start.table.summary = nullptr;  // The held rows must have no say.
  const Perceptron blank = blankPerceptron(training.x, start);
  held.x = classifierInputs(blank.encoder, std::move(held.x));

  std::vector<Trial> trials;
  for (const Method method : options.methods) {
    const Perceptron model = started(blank, training.x, training.labels, method);
    PerceptronTrainer trainer(model, training.x, training.labels, rule);
    while (trainer.step()) {
    }
    const PerceptronTraining end = trainer.result();
    trials.push_back({start.seed, training.error(model), training.error(end.model), end.updates, end.epochs,
                      end.stopReason == StopReason::kConverged, std::nullopt});
    if (held.x.rows() > 0) {
      trials.back().heldOut = {held.error(model), held.error(end.model), baselineError(training, held),
                               held.x.rows()};
    }
  }
  return trials;
}

}  // namespace initlab
