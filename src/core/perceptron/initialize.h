#pragma once

#include "core/eigen.h"
#include "core/math/random.h"
#include "core/perceptron/model.h"
#include "core/table/fit_encoder.h"

namespace initlab {

enum class Method { kRandom, kPair, kCentroid, kFisher, kZero };

struct PerceptronOptions {
  Method method = Method::kCentroid;
  Seed seed = 0;
  EncoderOptions table;
};

// The labels must run from 0 to at least 1, with none left out.
Perceptron initPerceptron(Matrix x, const Labels& labels, const PerceptronOptions& options);

// The same in two steps, for several starts on one table. The first gives a model with no weights yet, and
// turns x into the features that it reads.
Perceptron blankPerceptron(Matrix& x, const PerceptronOptions& options);
Perceptron startPerceptron(Perceptron model, const Matrix& x, const Labels& labels, Method method);

// The calling convention of initialize_weights175, in which data's last column is all ones.
Row initializeWeights(const Matrix& data, const Labels& labels, const PerceptronOptions& options);

}  // namespace initlab
