#pragma once

#include <optional>
#include <vector>

#include "core/folds/folds.h"
#include "core/math/rows.h"
#include "core/perceptron/initialize.h"
#include "core/perceptron/train.h"

namespace initlab {

struct TrialOptions {
  std::vector<Method> methods;
  double holdOut = 0;  // The share of the rows that is kept from the start and from training.
};

// Errors are shares of the rows.
struct HeldOutErrors {
  double initialError = 0;
  double finalError = 0;
  double baseline = 0;  // The error of always guessing the commonest class among the training rows.
  Count rows = 0;
};

// One start, trained to its end.
struct Trial {
  Seed seed = 0;
  double initialError = 0;
  double finalError = 0;
  Count updates = 0;
  Count epochs = 0;
  bool converged = false;
  std::optional<HeldOutErrors> heldOut;
};

// Runs a comparison of starts, one run at a time.
class TrialRunner {
 public:
  // x must outlive the runner.
  TrialRunner(const Matrix& x, Labels labels, TrialOptions options, HoldOut holdOut, PerceptronOptions start,
              const PerceptronRule& rule);

  // Gives a trial for each method. They share a seed, so all see the same rows in the same order.
  std::vector<Trial> run(Count number);
  // How the latest run held rows out.
  [[nodiscard]] Split split() const { return split_; }

 private:
  // Rows as a perceptron reads them, and their classes.
  struct Part {
    Matrix x;
    Labels labels;
  };

  [[nodiscard]] Part partOf(RowList rows) const;
  void splitRows(Seed seed);
  Perceptron startOf(size_t method, Seed seed);

  const Matrix& x_;
  Labels labels_;
  TrialOptions options_;
  HoldOut holdOut_;
  Clusters clusters_;
  PerceptronOptions start_;
  PerceptronRule rule_;
  // The rest belongs to the current split. With no rows held out, every run has the same one.
  Split split_ = Split::kRandom;
  Part training_;
  Part held_;
  Perceptron blank_;
  // For each method that draws nothing at random, its start, once that is made.
  std::vector<std::optional<Perceptron>> starts_;
};

}  // namespace initlab
