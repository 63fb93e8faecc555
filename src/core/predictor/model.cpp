#include "core/predictor/model.h"

#include <algorithm>
#include <utility>

#include "core/network/model.h"
#include "core/size_limits.h"

namespace initlab {
namespace {

Matrix scoresInBlocks(const Layers& layers, const Matrix& rows) {
  Matrix scores(rows.rows(), layers.back().rows());
  for (Index first = 0; first < rows.rows(); first += kPassRows) {
    const Matrix block = finalScores(layers, Activation::kRelu, blockAt(rows, first));
    std::copy_n(block.data(), block.size(), rowData(scores, first));
  }
  return scores;
}

}  // namespace

PredictorAnswers predict(const Predictor& model, Matrix x) {
  const Index count = x.rows();
  checkCells("the scores", count, model.layers.back().rows());
  const Matrix rows = model.inputs.rowsOf(std::move(x));
  const Matrix scores = scoresInBlocks(model.layers, rows);
  PredictorAnswers answers;
  if (model.forClasses) {
    answers.probabilities = model.forClasses->probabilities(scores);
    answers.labels.resize(count);
    for (Index i = 0; i < count; ++i) answers.labels[i] = likeliestClass(scores, i);
  } else if (model.forNumber) {
    const NumberCalibration& number = *model.forNumber;
    const Matrix spreads = scoresInBlocks(number.spread, rows);
    for (Row* list : {&answers.values, &answers.lower, &answers.upper}) list->resize(count);
    for (Index i = 0; i < count; ++i) {
      const double reach = number.reach * relativeSpread(spreads(i, 0));
      answers.values[i] = number.valueOf(scores(i, 0), number.lift);
      answers.lower[i] = number.valueOf(scores(i, 0), -reach);
      answers.upper[i] = number.valueOf(scores(i, 0), std::max(reach, number.lift));
    }
  }
  return answers;
}

}  // namespace initlab
