#include "core/predictor/sparse_layers.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace initlab {
namespace {

// One value for each of the rows that are evaluated together. They fill eight SIMD registers of 16 bytes.
template <class Scalar>
using RowValues = std::array<Scalar, 128 / sizeof(Scalar)>;

// This equals max(score, 0). In that form, Clang would vectorise none of the loops around it for doubles.
template <class Scalar>
Scalar relu(Scalar score) {
  return (score + std::abs(score)) / 2;
}

template <class Scalar>
void addWeighted(RowValues<Scalar>& sums, Scalar weight, const RowValues<Scalar>& values) {
#pragma GCC unroll 32
  for (size_t i = 0; i < sums.size(); ++i) sums[i] += weight * values[i];
}

}  // namespace

SparseLayers::SparseLayers(const Layers& layers) {
  const Matrix& first = layers[0];
  const Matrix& last = layers[1];
  const Index inputs = first.cols() - 1;
  for (Index unit = 0; unit < first.rows(); ++unit) {
    const size_t begin = weights_.size();
    const double* row = rowData(first, unit);
    for (Index j = 0; j < inputs; ++j) {
      if (row[j] != 0) weights_.push_back({j, row[j]});
    }
    hidden_.push_back({row[inputs], begin, weights_.size()});
    for (Index k = 0; k < last.rows(); ++k) outputWeights_.push_back(last(k, unit));
  }
  for (Index k = 0; k < last.rows(); ++k) outputBiases_.push_back(last(k, first.rows()));
}

std::span<const SparseLayers::Weight> SparseLayers::weightsOf(const Relu& unit) const {
  return {weights_.data() + unit.begin, weights_.data() + unit.end};
}

std::span<const double> SparseLayers::outputWeightsOf(size_t unit) const {
  return {outputWeights_.data() + unit * outputBiases_.size(), outputBiases_.size()};
}

template <class Scalar>
Matrix SparseLayers::scoresIn(const Matrix& rows) const {
  constexpr Index kTogether = RowValues<Scalar>().size();
  const Index outputs = std::ssize(outputBiases_);
  Matrix scores(rows.rows(), outputs);
  std::vector<RowValues<Scalar>> inputs(rows.cols());
  std::vector<RowValues<Scalar>> sums(outputs);
  for (Index first = 0; first < rows.rows(); first += kTogether) {
    const Index count = std::min(kTogether, rows.rows() - first);
    for (Index i = 0; i < count; ++i) {
      for (Index j = 0; j < rows.cols(); ++j) inputs[j][i] = static_cast<Scalar>(rows(first + i, j));
    }
    for (Index k = 0; k < outputs; ++k) sums[k].fill(static_cast<Scalar>(outputBiases_[k]));
    for (size_t unit = 0; unit < hidden_.size(); ++unit) {
      RowValues<Scalar> activations;
#pragma GCC unroll 32
      for (Scalar& activation : activations) activation = static_cast<Scalar>(hidden_[unit].bias);
      for (const Weight& weight : weightsOf(hidden_[unit]))
        addWeighted(activations, static_cast<Scalar>(weight.value), inputs[weight.input]);
#pragma GCC unroll 32
      for (Scalar& activation : activations) activation = relu(activation);
      for (Index k = 0; k < outputs; ++k)
        addWeighted(sums[k], static_cast<Scalar>(outputWeightsOf(unit)[k]), activations);
    }
    for (Index i = 0; i < count; ++i) {
      for (Index k = 0; k < outputs; ++k) scores(first + i, k) = sums[k][i];
    }
  }
  return scores;
}

Matrix SparseLayers::scores(const Matrix& rows) const { return scoresIn<double>(rows); }

Matrix SparseLayers::singlePrecisionScores(const Matrix& rows) const { return scoresIn<float>(rows); }

SparseLayers SparseLayers::withFixedInputs(const Row& row, RowList free) const {
  constexpr Index kFixed = -1;
  std::vector<Index> placeOf(row.size(), kFixed);
  for (Index place = 0; place < std::ssize(free); ++place) placeOf[free[place]] = place;

  SparseLayers rest;
  rest.hidden_.reserve(hidden_.size());
  rest.weights_.reserve(weights_.size());
  rest.outputWeights_.reserve(outputWeights_.size());
  rest.outputBiases_ = outputBiases_;
  for (size_t unit = 0; unit < hidden_.size(); ++unit) {
    const size_t begin = rest.weights_.size();
    double bias = hidden_[unit].bias;
    for (const Weight& weight : weightsOf(hidden_[unit])) {
      if (placeOf[weight.input] == kFixed) {
        bias += weight.value * row[weight.input];
      } else {
        rest.weights_.push_back({placeOf[weight.input], weight.value});
      }
    }
    const std::span<const double> outputWeights = outputWeightsOf(unit);
    if (rest.weights_.size() > begin) {
      rest.hidden_.push_back({bias, begin, rest.weights_.size()});
      for (const double weight : outputWeights) rest.outputWeights_.push_back(weight);
    } else {
      for (size_t k = 0; k < outputWeights.size(); ++k)
        rest.outputBiases_[k] += outputWeights[k] * relu(bias);
    }
  }
  return rest;
}

}  // namespace initlab
