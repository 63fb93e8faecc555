#pragma once

#include <optional>

#include "core/eigen.h"
#include "core/math/random.h"
#include "core/notices.h"
#include "core/table/encoder.h"

namespace initlab {

// Each row's class, numbered from 0. Of two classes, 1 is the positive one.
using Labels = Indices;

enum class Keep { kLast, kBest, kAverage };

// All that training needs to go on exactly where it stopped.
struct TrainingState {
  Keep keep = Keep::kLast;
  Count rows = 0;  // The length of the table that it was trained on.
  Count epoch = 0;
  Count position = 0;  // Rows visited in the unfinished epoch,
  Count mistakes = 0;  // and the mistakes among them.
  Count updates = 0;
  bool converged = false;
  std::optional<Matrix> current;  // The latest weights, if the model shows the best or the average.
  std::optional<Matrix> kept;     // The pocket, or the weights summed over `summed` visits.
  Count summed = 0;
  Count held = 0;  // Visits since the last update, which the sum does not hold yet.
};

struct Perceptron {
  Matrix weights;  // In the user's units: one row for two classes, otherwise one per class; bias last.
  std::optional<Matrix> anchors;
  Encoder encoder;  // Weights that were made elsewhere come with no scaling.
  Seed seed = 0;
  Notices notices;
  std::optional<TrainingState> training;
};

// The scores, with a column for each row of weights.
Matrix score(const Matrix& weights, const Matrix& x);

// A tie goes to the first class, so a score of zero is negative.
Labels classify(const Matrix& weights, const Matrix& x);

// The number of rows that are misclassified, or whose score overflows. Counting stops once it is past
// `enough`.
Index countErrors(const Matrix& weights, const Matrix& x, const Labels& labels, Index enough);

}  // namespace initlab
