#include "core/perceptron/trial.h"

#include <algorithm>
#include <utility>

#include "core/errors.h"
#include "core/math/rows.h"
#include "core/table/classifier_inputs.h"

namespace initlab {
namespace {

// Epochs take the streams from 0 up.
constexpr Count kSplitStream = -1;

double shareOf(Index count, const Labels& labels) {
  return static_cast<double>(count) / static_cast<double>(labels.size());
}

std::vector<Index> classSizes(const Labels& labels) {
  std::vector<Index> sizes(labels.maxCoeff() + 1);
  for (const int label : labels) ++sizes[label];
  return sizes;
}

double baselineError(const Labels& training, const Labels& held) {
  const std::vector<Index> sizes = classSizes(training);
  const auto commonest = static_cast<int>(std::ranges::max_element(sizes) - sizes.begin());
  return shareOf((held.array() != commonest).count(), held);
}

}  // namespace

TrialRunner::TrialRunner(const Matrix& x, Labels labels, TrialOptions options, HoldOut holdOut,
                         PerceptronOptions start, const PerceptronRule& rule)
    : x_(x),
      labels_(std::move(labels)),
      options_(std::move(options)),
      holdOut_(std::move(holdOut)),
      start_(std::move(start)),
      rule_(rule) {
  if (options_.holdOut > 0) {
    if (std::ssize(classSizes(labels_)) == labels_.size())
      fail(ErrorCode::kTooFewRows, "holdOut needs a class with at least 2 rows, but each has only 1");
    clusters_ = findClusters(x, fitEncoder(x, start_.table).encoder.encode(x), holdOut_.groups, labels_);
  }
  // The summary is of every row, and those held out must have no say.
  start_.table.summary = nullptr;
}

TrialRunner::Part TrialRunner::partOf(RowList rows) const {
  Part part{pickRows(x_, rows), Labels(std::ssize(rows))};
  for (Index i = 0; i < part.labels.size(); ++i) part.labels[i] = labels_[rows[i]];
  return part;
}

void TrialRunner::splitRows(Seed seed) {
  if (options_.holdOut > 0) {
    const Indices order = Random(deriveSeed(seed, kSplitStream)).permutation(x_.rows());
    const auto [split, folds] = holdOutShare(holdOut_, clusters_, labels_, order, options_.holdOut);
    split_ = split;
    training_ = partOf(folds.front().training);
    held_ = partOf(folds.front().heldOut);
  } else {
    training_ = {x_, labels_};
    held_ = partOf({});
  }
  blank_ = blankPerceptron(training_.x, start_);
  held_.x = classifierInputs(blank_.encoder, std::move(held_.x));
  starts_.assign(options_.methods.size(), std::nullopt);
}

Perceptron TrialRunner::startOf(size_t method, Seed seed) {
  const Method kind = options_.methods[method];
  blank_.seed = seed;
  if (kind == Method::kRandom || kind == Method::kPair)
    return startPerceptron(blank_, training_.x, training_.labels, kind);
  std::optional<Perceptron>& kept = starts_[method];
  if (!kept) kept = startPerceptron(blank_, training_.x, training_.labels, kind);
  kept->seed = seed;
  return *kept;
}

std::vector<Trial> TrialRunner::run(Count number) {
  const Seed seed = deriveSeed(start_.seed, number);
  if (options_.holdOut > 0 || starts_.empty()) splitRows(seed);
  const auto error = [](const Perceptron& model, const Part& part) {
    return shareOf(countErrors(model.weights, part.x, part.labels, part.x.rows()), part.labels);
  };

  std::vector<Trial> trials;
  for (size_t method = 0; method < options_.methods.size(); ++method) {
    const Perceptron model = startOf(method, seed);
    PerceptronTrainer trainer(model, training_.x, training_.labels, rule_);
    while (trainer.step()) {
    }
    const PerceptronTraining end = trainer.result();
    trials.push_back({seed, error(model, training_), error(end.model, training_), end.updates, end.epochs,
                      end.stopReason == StopReason::kConverged, std::nullopt});
    if (held_.x.rows() > 0) {
      trials.back().heldOut = {error(model, held_), error(end.model, held_),
                               baselineError(training_.labels, held_.labels), held_.x.rows()};
    }
  }
  return trials;
}

}  // namespace initlab
