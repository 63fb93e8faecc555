// What a network's scores mean. Two classes share one score, which is the log odds of the second. More
// classes have one each, and the softmax turns those into probabilities.

#pragma once

#include "core/eigen.h"

namespace initlab {

// Gives one row's cross-entropy, and writes its gradient: the probabilities less the truth.
double crossEntropy(const double* scores, Index units, int label, double* gradient);

struct CrossEntropy {
  double sum = 0;   // The loss, summed over the rows.
  Matrix gradient;  // Its derivative by each score.
};

CrossEntropy crossEntropy(const Matrix& scores, const Indices& labels);

// The class that a row of scores names. A tie goes to the first, as with a perceptron.
int likeliestClass(const Matrix& scores, Index row);

// The share of the labels that each class has.
Row sharesOfClasses(const Indices& labels);

}  // namespace initlab
